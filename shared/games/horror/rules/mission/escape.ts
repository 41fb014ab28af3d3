import {
  edgeKey,
  type Facing,
  neighbour,
  type Square,
  sameSquare,
  squareOf,
  squaresBeside,
} from "../../state/geometry.ts";
import { gridOf } from "../../state/grid.ts";
import { itemThat } from "../../state/inventory.ts";
import { exitDoorOf } from "../../state/layout.ts";
import type { Model, Table } from "../../state/table.ts";
import type { HorrorPlay } from "../../types.ts";

/** Rule 3: whether a step goes out of the building, through the open way out. */
export function leadsOut(table: Table, from: Square, way: Facing): boolean {
  const exit = exitDoorOf(table);
  if (!exit || table.doors[edgeKey(exit)]?.state !== "open" || !gridOf(table).isFloor(from)) return false;
  const to = neighbour(from, way);
  return squaresBeside(exit).every((square) => sameSquare(square, from) || sameSquare(square, to));
}

/** `survivor` as it stood in the doorway, where it leaves any key (rule 33). */
export function escapeFrom(play: HorrorPlay, survivor: Model): void {
  const key = itemThat(play.table, survivor.id, "opensLocks");
  if (key) play.emit({ type: "dropped", model: survivor.id, item: key.id, at: squareOf(survivor) });
  play.emit({ type: "escaped", model: survivor.id });
}
