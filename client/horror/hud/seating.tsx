import { useSignal } from "@preact/signals";
import {
  CONTENT,
  MAX_PACK_SIZE,
  MAX_SURVIVORS,
  MIN_PACK_SIZE,
  MIN_SURVIVORS,
} from "../../../shared/horror/content/index.ts";
import type { Horror } from "../../../shared/horror/types.ts";
import type { LineupProps, OptionsProps } from "../../game-view.ts";
import { survivorLook } from "../looks.ts";
import { Portrait } from "./portrait.tsx";
import "./roster.css";

const MINUTES_PER_TILE = 3;

export function Options({ options, onChange }: OptionsProps<Horror>) {
  // The number follows the thumb at once, but the room hears only where it is let go.
  const dragged = useSignal<number | undefined>(undefined);
  const tiles = dragged.value ?? options.tiles;
  return (
    <label class="field">
      <span>
        Match length: <b>{tiles} tiles</b>, about {tiles * MINUTES_PER_TILE} minutes
      </span>
      <input
        type="range"
        class="match-length"
        min={MIN_PACK_SIZE}
        max={MAX_PACK_SIZE}
        value={tiles}
        disabled={!onChange}
        onInput={({ currentTarget }) => {
          dragged.value = currentTarget.valueAsNumber;
        }}
        onChange={({ currentTarget }) => onChange?.({ ...options, tiles: currentTarget.valueAsNumber })}
        onBlur={() => {
          dragged.value = undefined;
        }}
      />
    </label>
  );
}

export function Lineup({ seats, mySeat, lineup = [], onChange }: LineupProps<Horror>) {
  const toggle = (id: string) => {
    const picked = lineup.includes(id) ? lineup.filter((each) => each !== id) : [...lineup, id];
    void onChange(picked.length > 0 ? picked : undefined);
  };
  return (
    <div class="lineup">
      <p class="soft">
        The team is {MIN_SURVIVORS} to {MAX_SURVIVORS} survivors.{" "}
        {mySeat !== undefined && "Pick one, or several to play them all."}
      </p>
      <ul class="roster">
        {Object.entries(CONTENT.survivors).map(([id, { name, job, edge }]) => {
          const taker = seats.find((seat, index) => index !== mySeat && seat.claims.includes(id));
          const isMine = lineup.includes(id);
          return (
            <li key={id}>
              <button
                type="button"
                class="roster-card"
                style={{ "--colour": survivorLook(id).colour }}
                aria-pressed={isMine}
                disabled={mySeat === undefined || taker !== undefined}
                onClick={() => toggle(id)}
              >
                <Portrait look={survivorLook(id)} />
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
