import { memo } from "../../../../util/cache.ts";
import { sum } from "../../../../util/collections.ts";
import {
  FACINGS,
  type Facing,
  neighbour,
  OFFSETS,
  opposite,
  SIDES,
  type Side,
  type Square,
} from "../../state/geometry.ts";
import { type Grid, gridOf } from "../../state/grid.ts";
import { doorAt } from "../../state/layout.ts";
import type { Table } from "../../state/table.ts";

/** How a monster gets from a square to its neighbour, by a step or with an attack. */
export interface Link {
  readonly from: Square;
  readonly way: Facing;
  /** The sides of `from` whose doors it must first get open. */
  readonly doors: readonly Side[];
  /** What those doors add to a route. */
  readonly cost: number;
}

/** Rule 35: a monster can open only the doors of its own square, and no locked one. */
export function linkOf(table: Table, from: Square, way: Facing): Link | undefined {
  return linkOn(table, gridOf(table), from, way);
}

function linkOn(table: Table, grid: Grid, from: Square, way: Facing): Link | undefined {
  if (grid.touches(from, way)) return { from, way, doors: [], cost: 0 };
  if (!grid.hasDoor(from)) return undefined;

  const shut = SIDES.filter((side) => way.includes(side)).flatMap((side) => {
    const state = doorAt(table, from, side)?.state;
    return state === "closed" || state === "blocked"
      ? { side, cost: table.content.rules.routeCosts[state] }
      : [];
  });
  const doors = shut.map(({ side }) => side);
  if (doors.length === 0 || !grid.touches(from, way, doors)) return undefined;
  return { from, way, doors, cost: sum(shut.map(({ cost }) => cost)) };
}

export const NO_LINK = 0xff;
const UNKNOWN = 0;
const WAYS = FACINGS.length;

/** The edge weights of the monsters' movement graph, computed lazily for each square. */
export class EdgeCosts {
  readonly grid: Grid;
  /** What to add to a square's number for its neighbour each way. */
  readonly shifts: readonly number[];
  readonly #table: Table;
  readonly #ways: Uint8Array;
  readonly #costs: Uint8Array;

  /** Copies `earlier`, which has the same tiles, and invalidates the squares around each door that has changed. */
  constructor(table: Table, earlier?: EdgeCosts) {
    this.grid = gridOf(table);
    this.shifts = FACINGS.map((way) => OFFSETS[way].x + OFFSETS[way].y * this.grid.width);
    this.#table = table;
    this.#ways = earlier ? earlier.#ways.slice() : new Uint8Array(this.grid.size);
    this.#costs = earlier ? earlier.#costs.slice() : new Uint8Array(this.grid.size * WAYS);
    if (!earlier) return;
    for (const square of this.changedSince(earlier))
      this.#costs.fill(UNKNOWN, square * WAYS, (square + 1) * WAYS);
  }

  /** The squares whose links may differ from `earlier`'s. A door affects only those that end within one square of it. */
  readonly changedSince = memo((earlier: EdgeCosts): readonly number[] => {
    const [before, now] = [earlier.#table.doors, this.#table.doors];
    const doors: Square[] = [];
    for (const key in before) if (before[key] !== now[key]) doors.push(before[key] as Square);
    for (const key in now) if (!before[key]) doors.push(now[key] as Square);
    return doors
      .flatMap((door) => [door, ...FACINGS.map((way) => neighbour(door, way))])
      .map((square) => this.grid.indexOf(square))
      .filter((square) => square >= 0);
  });

  /** Onto the square with that number, from the neighbour that lies `FACINGS[way]` of it. */
  onto(square: number, way: number): number {
    if (this.#costs[square * WAYS + way] === UNKNOWN) this.#compute(square);
    return this.#costs[square * WAYS + way] as number;
  }

  /** A bitmask of the ways from which there is a link. */
  waysOnto(square: number): number {
    if (this.#costs[square * WAYS] === UNKNOWN) this.#compute(square);
    return this.#ways[square] as number;
  }

  #compute(square: number): void {
    const to = this.grid.squareAt(square);
    let ways = 0;
    FACINGS.forEach((way, index) => {
      const link = linkOn(this.#table, this.grid, neighbour(to, way), opposite(way));
      this.#costs[square * WAYS + index] = link ? 1 + link.cost : NO_LINK;
      if (link) ways |= 1 << index;
    });
    this.#ways[square] = ways;
  }
}

const latest = new WeakMap<Table["tiles"], EdgeCosts>();

export function edgeCostsOf(table: Table): EdgeCosts {
  const earlier = latest.get(table.tiles);
  if (earlier?.grid === gridOf(table)) return earlier;
  const edges = new EdgeCosts(table, earlier);
  latest.set(table.tiles, edges);
  return edges;
}
