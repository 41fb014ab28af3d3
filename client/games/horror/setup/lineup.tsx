import { MIN_PARTY } from "../../../../shared/games/horror/content/values.ts";
import { contentFor } from "../../../../shared/games/horror/packs/options.ts";
import { HORDE } from "../../../../shared/games/horror/rules/mission/seats.ts";
import { rosterOf } from "../../../../shared/games/horror/state/models.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import type { LineupProps } from "../../../board/game-view.ts";
import { HORDE_APPEARANCE, survivorAppearance } from "../art/theme.ts";
import { Portrait } from "../hud/portrait.tsx";
import "../hud/roster.css";

const HORDE_CARD = {
  id: HORDE,
  name: "The Horde",
  job: "Against everyone",
  edge: "Places the monsters and moves them, as far as their hunger leaves a choice.",
  appearance: HORDE_APPEARANCE,
};

export function Lineup({ options, seats, mySeat, lineup = [], onChange }: LineupProps<Horror>) {
  const toggle = (id: string) => {
    // The Horde's player has nothing else to play.
    const kept = id === HORDE ? [] : lineup.filter((each) => each !== id && each !== HORDE);
    const picked = lineup.includes(id) ? kept : [...kept, id];
    void onChange(picked.length > 0 ? picked : undefined);
  };
  const content = contentFor(options);
  const survivors = Object.entries(rosterOf(content)).map(([id, { name, job, edge }]) => {
    return { id, name, job, edge, appearance: survivorAppearance(id) };
  });
  const cards = options.hordeSeat ? [...survivors, HORDE_CARD] : survivors;
  return (
    <div class="lineup">
      <p class="soft">
        The team is {MIN_PARTY} to {content.rules.maxParty} survivors.{" "}
        {mySeat !== undefined && "Pick one, or several to play them all."}{" "}
        {options.hordeSeat && "One player takes the Horde instead."}
      </p>
      <ul class="roster">
        {cards.map(({ id, name, job, edge, appearance }) => {
          const taker = seats.find((seat, index) => index !== mySeat && seat.claims.includes(id));
          const isMine = lineup.includes(id);
          return (
            <li key={id} class={id === HORDE ? "roster-wide" : undefined}>
              <button
                type="button"
                class="roster-card"
                style={{ "--colour": appearance.colour }}
                aria-pressed={isMine}
                disabled={mySeat === undefined || taker !== undefined}
                onClick={() => toggle(id)}
              >
                <Portrait appearance={appearance} />
                <b>{name}</b>
                <span class="eyebrow">{job}</span>
                <span class="roster-note soft">{edge}</span>
                {(isMine || taker) && (
                  <span class="roster-owner">{taker ? `Taken by ${taker.name}` : "Yours"}</span>
                )}
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
