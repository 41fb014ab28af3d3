import {
  type Edge,
  edgeKey,
  type Facing,
  neighbour,
  type Square,
  sameSquare,
  squareOf,
  squaresBeside,
} from "../state/geometry.ts";
import { gridOf } from "../state/grid.ts";
import { itemsOf } from "../state/inventory.ts";
import { exitDoorOf } from "../state/layout.ts";
import type { Model, Survivor, Table } from "../state/table.ts";
import type { HorrorPlay } from "../types.ts";

export function isExitDoor(table: Table, door: Edge): boolean {
  const exit = exitDoorOf(table);
  return exit !== undefined && edgeKey(exit) === edgeKey(door);
}

/** Rule 3: whether a step goes out of the station, through the Exit's open door. */
export function leadsOut(table: Table, from: Square, way: Facing): boolean {
  const exit = exitDoorOf(table);
  if (!exit || table.doors[edgeKey(exit)]?.state !== "open" || !gridOf(table).isFloor(from)) return false;
  const to = neighbour(from, way);
  return squaresBeside(exit).every((square) => sameSquare(square, from) || sameSquare(square, to));
}

/** `survivor` as it stood in the doorway, where it leaves the key card (rule 33). */
export function escapeFrom(play: HorrorPlay, survivor: Model): void {
  const key = itemsOf(play.table, survivor.id).find((item) => item.kind === "keyCard");
  if (key) play.emit({ type: "dropped", model: survivor.id, item: key.id, at: squareOf(survivor) });
  play.emit({ type: "escaped", model: survivor.id });
}

/** Rule 3: at least half. Among rivals (rule 45), one is enough. */
export function escapesNeeded(table: Table): number {
  return vanSeats(table) === undefined ? Math.ceil(table.survivors.length / 2) : 1;
}

/** Whether the survivors win, whatever becomes of those who are still inside. */
export function areEnoughOut(table: Table): boolean {
  return escapedOf(table).length >= escapesNeeded(table);
}

/** Rule 45: how many can get out, where not all can. */
export function vanSeats({ content, survivors }: Table): number | undefined {
  const { seatsShort } = content.scenario;
  return seatsShort === undefined ? undefined : survivors.length - seatsShort;
}

export function escapedOf(table: Table): Survivor[] {
  return table.survivors.filter(({ fate }) => fate === "escaped");
}
