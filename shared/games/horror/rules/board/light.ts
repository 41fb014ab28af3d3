import { memo } from "../../../../util/cache.ts";
import { distance, type Square, sameSquare, squareKey } from "../../state/geometry.ts";
import { gridOf } from "../../state/grid.ts";
import { roomAt } from "../../state/layout.ts";
import { standingOf, touch } from "../../state/models.ts";
import type { Table } from "../../state/table.ts";
import { canSee, lineBetween, type Viewer } from "./sight.ts";

/** Rule 48: whether a room's lights or a flare cover a square. */
export function isFloodlit(table: Table, square: Square): boolean {
  const { litRooms, thrown } = table;
  if (litRooms.length > 0 && litRooms.includes(roomAt(table, square))) return true;
  return thrown.some(
    ({ radius, ...at }) =>
      radius !== undefined && distance(at, square) <= radius && lineBetween(table, at, square) !== undefined,
  );
}

/** Rule 48: whether a standing survivor in that pose lights a square. */
export function lightsUp(table: Table, viewer: Viewer, square: Square): boolean {
  return sameSquare(viewer, square) || touch(table, viewer, square) || canSee(table, viewer, square);
}

/** Rule 48. Without darkness, every square is. */
export function isLit(table: Table, square: Square): boolean {
  if (!table.content.rules.darkness || isFloodlit(table, square)) return true;
  return standingOf(table).some((survivor) => lightsUp(table, survivor, square));
}

/** By `squareKey`. */
export const litSquares = memo(
  (table: Table): ReadonlySet<string> =>
    new Set(
      gridOf(table)
        .floor.filter((square) => isLit(table, square))
        .map(squareKey),
    ),
);
