import { useMemo } from "preact/hooks";
import { middleOf, roomName } from "../../../../shared/games/horror/rules/board/rooms.ts";
import { minBy } from "../../../../shared/util/collections.ts";
import { centreOf } from "../../../board/geometry.ts";
import { toScreen } from "../../../board/viewport/camera.ts";
import type { BoardController } from "../controller.ts";
import { goalsOf, nextOf } from "../controls/goals.ts";
import { squareBounds } from "../layout.ts";
import "./waypoint.css";

/** At the edge of the viewport, points to the nearest room of the next objective while none is in view. */
export function Waypoint({ controller: { controls, camera } }: { readonly controller: BoardController }) {
  const table = controls.session.table.value;
  const rooms = useMemo(() => nextOf(goalsOf(table, controls.session.mySeat.value))?.rooms ?? [], [table]);
  if (rooms.length === 0) return null;
  const { width, height } = camera.size.value;
  const ways = rooms.map((room) => {
    const at = centreOf(toScreen(squareBounds(middleOf(table, room)), camera.view.value));
    // From the middle of the viewport, whose edges lie at 1 and -1.
    const [x, y] = [(2 * at.x) / width - 1, (2 * at.y) / height - 1];
    return { room, x, y, reach: Math.max(Math.abs(x), Math.abs(y)) };
  });
  const way = minBy(ways, ({ reach }) => reach);
  if (!way || way.reach <= 1) return null;
  const { room, x, y, reach } = way;
  const style = { "--x": x / reach, "--y": y / reach, "--angle": `${Math.atan2(y * height, x * width)}rad` };
  return (
    <p class="waypoint" style={style} aria-hidden="true">
      {roomName(table, room)}
    </p>
  );
}
