import { FACINGS, neighbour, type Square, squareKey } from "../geometry.ts";
import { budgetOf, monstersOf } from "../models.ts";
import type { Table } from "../table.ts";
import { linkOf } from "./links.ts";

/**
 * The squares that some monster could attack in the Horde's next turn. It errs on the side of danger:
 * models may have moved out of the way by then, and a blocked door may give at the first blow.
 */
export function hordeReach(table: Table): Square[] {
  const spare = new Map<string, { square: Square; ap: number }>();
  const queue = monstersOf(table).map((monster) => ({
    square: monster as Square,
    ap: budgetOf(table, monster),
  }));
  for (const { square, ap } of queue) {
    for (const way of FACINGS) {
      const link = linkOf(table, square, way);
      if (!link) continue;
      const next = { square: neighbour(square, way), ap: ap - 1 - link.doors.length };
      if (next.ap <= (spare.get(squareKey(next.square))?.ap ?? -1)) continue;
      spare.set(squareKey(next.square), next);
      queue.push(next);
    }
  }
  return [...spare.values()].map(({ square }) => square);
}
