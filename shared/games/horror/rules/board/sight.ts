import { type Facing, facingTo, neighbour, OFFSETS, type Square, sameSquare } from "../../state/geometry.ts";
import { gridOf } from "../../state/grid.ts";
import { modelAt } from "../../state/models.ts";
import type { Model, Table } from "../../state/table.ts";

export interface Viewer extends Square {
  readonly facing: Facing;
}

/** No line between two centres lies exactly on 67.5 degrees, so rounding cannot tip the answer. */
const FRONT_COSINE = Math.cos((67.5 * Math.PI) / 180);

function isAhead(viewer: Viewer, square: Square): boolean {
  const ahead = OFFSETS[viewer.facing];
  const x = square.x - viewer.x;
  const y = square.y - viewer.y;
  return (
    x * ahead.x + y * ahead.y > FRONT_COSINE * Math.sqrt((x * x + y * y) * (ahead.x ** 2 + ahead.y ** 2))
  );
}

/**
 * The squares that the line from centre to centre passes through, `to` last, or undefined if a barrier blocks
 * it. A grid traversal in integers: passing exactly through a corner is one diagonal move.
 */
export function lineBetween(table: Table, from: Square, to: Square): Square[] | undefined {
  const grid = gridOf(table);
  const width = Math.abs(to.x - from.x);
  const height = Math.abs(to.y - from.y);
  const line: Square[] = [];
  for (let at = from; !sameSquare(at, to); ) {
    // Negative if the line meets the next vertical edge first, positive if the horizontal one, 0 at a corner.
    const lead = (2 * Math.abs(at.x - from.x) + 1) * height - (2 * Math.abs(at.y - from.y) + 1) * width;
    const way = facingTo(at, {
      x: at.x + (lead <= 0 ? Math.sign(to.x - from.x) : 0),
      y: at.y + (lead >= 0 ? Math.sign(to.y - from.y) : 0),
    });
    if (!grid.touches(at, way)) return undefined;
    at = neighbour(at, way);
    line.push(at);
  }
  return line;
}

/** Rules 16 and 17. */
export function lineOfSight(table: Table, viewer: Viewer, square: Square): Square[] | undefined {
  return isAhead(viewer, square) ? lineBetween(table, viewer, square) : undefined;
}

export function canSee(table: Table, viewer: Viewer, square: Square): boolean {
  return lineOfSight(table, viewer, square) !== undefined;
}

export function visibleSquares(table: Table, viewer: Viewer): Square[] {
  return gridOf(table).floor.filter((square) => canSee(table, viewer, square));
}

/** Rule 18: the models on the line of sight to a square, nearest first. A shot goes to the first. */
export function modelsInLine(table: Table, viewer: Viewer, square: Square): Model[] {
  return lineOfSight(table, viewer, square)?.flatMap((passed) => modelAt(table, passed) ?? []) ?? [];
}
