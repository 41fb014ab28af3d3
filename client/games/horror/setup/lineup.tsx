import { useRef } from "preact/hooks";
import type { Content } from "../../../../shared/games/horror/content/content.ts";
import { MIN_PARTY } from "../../../../shared/games/horror/content/values.ts";
import { contentFor } from "../../../../shared/games/horror/packs/options.ts";
import { checkLineup, HORDE } from "../../../../shared/games/horror/rules/mission/seats.ts";
import { rosterOf } from "../../../../shared/games/horror/state/party.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import { formatList } from "../../../../shared/util/text.ts";
import type { LineupProps } from "../../../board/game-view.ts";
import { HORDE_APPEARANCE, survivorAppearance } from "../art/theme.ts";
import { RosterCard, type RosterEntry } from "./roster-card.tsx";

interface Card extends RosterEntry {
  readonly id: string;
}

function survivorCards(content: Content): Card[] {
  return Object.entries(rosterOf(content)).map(([id, survivor]) => ({
    ...survivor,
    id,
    talent: content.talents[survivor.talent ?? ""],
    appearance: survivorAppearance(survivor),
  }));
}

function hordeCard({ rules }: Content): Card {
  return {
    id: HORDE,
    name: "The Horde",
    job: "Against everyone",
    edge: rules.threat
      ? "Names each monster's victim, and spends Threat on Shapes, jammed doors and darkness."
      : "Places the monsters and moves them, as far as their hunger leaves a choice.",
    appearance: HORDE_APPEARANCE,
  };
}

export function Lineup({ options, pack, seats, mySeat, lineup = [], onChange }: LineupProps<Horror>) {
  const content = contentFor(options, pack);
  const cards = [...survivorCards(content), ...(options.hordeSeat ? [hordeCard(content)] : [])];
  const others = seats.filter((_, index) => index !== mySeat).map(({ claims }) => [...claims]);
  const picked = [...others.flat(), ...lineup].filter((id) => id !== HORDE).length;

  // The room clears a lineup that new options do not allow. Its cards are kept here, to say so by name.
  const lastPick = useRef<Card[]>([]);
  const mine = cards.filter(({ id }) => lineup.includes(id));
  if (mySeat === undefined || (mine.length > 0 && mine.length === lineup.length)) lastPick.current = mine;
  const refusal =
    lineup.length === 0 &&
    checkLineup(
      lastPick.current.map(({ id }) => id),
      others,
      options,
      content,
    );
  const lost = refusal && refusal.code !== "taken" ? lastPick.current.map(({ name }) => name) : [];

  const toggle = (id: string) => {
    // The Horde's player has nothing else to play.
    const kept = id === HORDE ? [] : lineup.filter((each) => each !== id && each !== HORDE);
    const wanted = lineup.includes(id) ? kept : [...kept, id];
    lastPick.current = [];
    void onChange(wanted.length > 0 ? wanted : undefined);
  };
  return (
    <div class="lineup">
      <h2>Survivors</h2>
      <p class="soft">
        The team is {MIN_PARTY} to {content.rules.maxParty} survivors, and has {picked} so far.{" "}
        {mySeat !== undefined && "Pick one, or several to play them all."}{" "}
        {options.hordeSeat && "One player takes the Horde instead."}
      </p>
      {lost.length > 0 && (
        <p class="warning" role="alert">
          The match has changed, and has no place for your pick of {formatList(lost)}. Pick again.
        </p>
      )}
      <ul class="roster">
        {cards.map((card) => (
          <li key={card.id} class={card.id === HORDE ? "roster-wide" : undefined}>
            <RosterCard
              entry={card}
              isMine={lineup.includes(card.id)}
              takenBy={seats.find((seat, index) => index !== mySeat && seat.claims.includes(card.id))?.name}
              onClick={mySeat === undefined ? undefined : () => toggle(card.id)}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
