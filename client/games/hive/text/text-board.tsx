import { teamsLeft } from "../../../../shared/games/hive/state/units.ts";
import type { Controls } from "../controls/controls.ts";
import { Districts } from "./districts.tsx";
import { Offers } from "./offers.tsx";
import { Roster } from "./roster.tsx";
import "./text-board.css";

/** The match in words, with a button for all that the canvas offers. A spectator is told of every team. */
export function TextBoard({ controls }: { readonly controls: Controls }) {
  const [table, hand] = [controls.session.table.value, controls.hand.value];
  const left = teamsLeft(table);
  return (
    <div class="hive-text">
      {hand && <Offers controls={controls} hand={hand} />}
      {(hand && left.includes(hand.seat) ? [hand.seat] : left).map((seat) => (
        <Roster key={seat} controls={controls} seat={seat} />
      ))}
      <Districts controls={controls} />
    </div>
  );
}
