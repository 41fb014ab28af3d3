import { teamsLeft } from "../../../../shared/games/hive/state/units.ts";
import type { ControlsProps } from "../controls/controls.ts";
import { Districts } from "./districts.tsx";
import { Offers } from "./offers.tsx";
import { Roster } from "./roster.tsx";
import "./text-board.css";

/** The match in words, with a button for all that the canvas offers. A spectator is told of every team. */
export function TextBoard({ controls }: ControlsProps) {
  const [table, actor] = [controls.session.table.value, controls.actor.value];
  const left = teamsLeft(table);
  return (
    <div class="hive-text">
      {actor && <Offers controls={controls} actor={actor} />}
      {(actor && left.includes(actor.seat) ? [actor.seat] : left).map((seat) => (
        <Roster key={seat} controls={controls} seat={seat} />
      ))}
      <Districts controls={controls} />
    </div>
  );
}
