import { useMemo } from "preact/hooks";
import type { BoardController } from "../controller.ts";
import { goalsOf, nextOf } from "../controls/goals.ts";
import { attackerBearings, clustered, roomBearings } from "./bearings.ts";
import "./waypoint.css";

/** At the edge of the viewport, points to what is out of view: this round's attackers, and the next objective. */
export function Waypoints({ controller }: { readonly controller: BoardController }) {
  const { controls, camera, timeline } = controller;
  const table = controls.session.table.value;
  const rooms = useMemo(() => nextOf(goalsOf(table, controls.session.mySeat.value))?.rooms ?? [], [table]);
  const screen = { view: camera.view.value, size: camera.size.value };
  if (screen.size.width === 0) return null;
  // While clips play, the monsters are not yet where the table has them.
  const attackers = timeline.playing.value ? [] : attackerBearings(table, screen);
  const groups = clustered([...attackers, ...roomBearings(table, rooms, screen)], screen.size);
  return (
    <>
      {groups.map((group, place) => (
        <div
          key={place}
          class="waypoints"
          style={{ "--x": group[0].x, "--y": group[0].y }}
          aria-hidden="true"
        >
          {group.map((bearing) => (
            <p
              key={bearing.label}
              class={attackers.includes(bearing) ? "waypoint waypoint-attack" : "waypoint"}
              style={{ "--angle": `${bearing.angle}rad` }}
            >
              {bearing.label}
            </p>
          ))}
        </div>
      ))}
    </>
  );
}
