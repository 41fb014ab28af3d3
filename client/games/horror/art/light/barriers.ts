import {
  edgeKey,
  edgeOf,
  neighbour,
  OFFSETS,
  SIDES,
  type Square,
  squareKey,
} from "../../../../../shared/games/horror/state/geometry.ts";
import { type Grid, gridOf } from "../../../../../shared/games/horror/state/grid.ts";
import { planOf } from "../../../../../shared/games/horror/state/plan.ts";
import type { Table } from "../../../../../shared/games/horror/state/table.ts";
import { cached } from "../../../../../shared/util/cache.ts";

/** A straight run of edges that stops light which crosses it in one direction. */
export interface Occluder {
  /** The axis that such light travels along, and 1 if it goes up that axis or -1 if down. */
  readonly axis: "x" | "y";
  readonly sign: number;
  /** Where it lies on that axis. */
  readonly at: number;
  /** Its ends, on the other axis. */
  readonly from: number;
  readonly to: number;
}

/** All that casts a shadow. */
export interface Barriers {
  /** The same for any two boards that cast the same shadows. */
  readonly key: string;
  readonly grid: Grid;
  readonly occluders: readonly Occluder[];
}

const known = new WeakMap<Grid, Barriers>();

export function barriersOf(table: Table): Barriers {
  return cached(known, gridOf(table), (grid) => {
    const plans = table.tiles.map((tile) => planOf(table.content, tile));
    const shut = plans
      .flatMap(({ doors }) => doors)
      .filter((door) => table.doors[edgeKey(door)]?.state !== "open");
    const walls = new Set([...plans.flatMap((plan) => plan.walls), ...shut].map(edgeKey));
    const occluders = occludersOf(
      grid,
      plans.flatMap(({ solid }) => solid),
      walls,
    );
    const key = occluders.map(({ axis, sign, at, from, to }) => `${axis}${sign} ${at} ${from} ${to}`).join();
    return { key, grid, occluders };
  });
}

/** Furniture stops light only as it leaves, so it is lit itself and its shadow falls behind it. */
function occludersOf(grid: Grid, furniture: readonly Square[], walls: ReadonlySet<string>): Occluder[] {
  return SIDES.flatMap((side) => {
    const isWalled = (square: Square) => walls.has(edgeKey(edgeOf(square, side)));
    const stopped = [
      ...grid.floor.filter(isWalled),
      ...furniture.filter((piece) => isWalled(piece) || grid.isFloor(neighbour(piece, side))),
    ];
    const keys = new Set(stopped.map(squareKey));
    const [axis, along] = OFFSETS[side].x === 0 ? (["y", "x"] as const) : (["x", "y"] as const);
    const sign = OFFSETS[side][axis];
    return stopped.flatMap((first) => {
      const continues = (steps: number) => keys.has(squareKey({ ...first, [along]: first[along] + steps }));
      if (continues(-1)) return [];
      let length = 1;
      while (continues(length)) length++;
      const from = first[along] - 0.5;
      return { axis, sign, at: first[axis] + sign / 2, from, to: from + length };
    });
  });
}
