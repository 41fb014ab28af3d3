import type { Cell } from "../../../../../shared/games/horror/content/mission.ts";
import { neighbour, type Square } from "../../../../../shared/games/horror/state/geometry.ts";
import type { Grid } from "../../../../../shared/games/horror/state/grid.ts";
import { memo } from "../../../../../shared/util/cache.ts";
import { times } from "../../../../../shared/util/collections.ts";
import { lerp } from "../../../../board/geometry.ts";
import { squaresOf } from "../../layout.ts";
import type { Field, Sampling } from "./field.ts";

/** 1 for a square that the rules light, 0 for one that they do not, and between while that changes. */
export type Litness = (square: Square) => number;

/** What `coverageOf` gives furniture, which the rules neither light nor leave dark. */
export const NO_FLOOR = -1;

/** A square keeps its own litness this far from its middle. */
const PLATEAU = 0.14;
/** For each sample along a square, how much of the value at the nearer edge it takes. */
const blendOf = memo((sampling: Sampling) =>
  times(
    sampling.density,
    (sample) => Math.max(0, Math.abs(sampling.offsetOf(sample)) - PLATEAU) / (0.5 - PLATEAU),
  ),
);

const QUADRANTS = [
  ["W", "N"],
  ["E", "N"],
  ["W", "S"],
  ["E", "S"],
] as const;

/** Litness all over a room, blended from the middle of each square to those of the floor that joins it. */
export function coverageOf(grid: Grid, cell: Cell, litness: Litness, sampling: Sampling): Field {
  const blend = blendOf(sampling);
  const field = sampling.newField().fill(NO_FLOOR);
  const half = sampling.density / 2;
  for (const square of squaresOf(cell).filter((each) => grid.isFloor(each))) {
    for (const [across, down] of QUADRANTS) {
      const { middle, beside, below, corner } = quadrantOf(grid, square, across, down, litness);
      const [left, top] = [across === "E" ? half : 0, down === "S" ? half : 0];
      const first = sampling.firstSampleOf(cell, square);
      for (let row = top; row < top + half; row++) {
        const t = blend[row] ?? 0;
        const [inner, outer] = [lerp(middle, below, t), lerp(beside, corner, t)];
        for (let column = left; column < left + half; column++)
          field[first + row * sampling.span + column] = lerp(inner, outer, blend[column] ?? 0);
      }
    }
  }
  return field;
}

/** At each corner of a quarter of a square, the mean of the squares that meet there with no barrier between. */
function quadrantOf(grid: Grid, square: Square, across: "E" | "W", down: "N" | "S", litness: Litness) {
  const step = (from: Square | undefined, side: typeof across | typeof down) =>
    from && grid.touches(from, side) ? neighbour(from, side) : undefined;
  const [beside, below] = [step(square, across), step(square, down)];
  const opposite = step(beside, down) ?? step(below, across);
  const middle = litness(square);
  const mean = (...others: (Square | undefined)[]) => {
    const joined = others.filter((other) => other !== undefined);
    return joined.reduce((total, other) => total + litness(other), middle) / (1 + joined.length);
  };
  return { middle, beside: mean(beside), below: mean(below), corner: mean(beside, below, opposite) };
}
