import type { Cell } from "../../../../../shared/games/horror/content/mission.ts";
import type { Square } from "../../../../../shared/games/horror/state/geometry.ts";
import { TILE_SIZE } from "../../../../../shared/games/horror/state/plan.ts";

/** Samples along a square's side. Light has no fine detail, and a moving torch is sampled on every frame. */
export const DENSITY = 16;
/** Samples along a room's side. */
export const SPAN = TILE_SIZE * DENSITY;

/** One value for each sample of a room, row by row. */
export type Field = Float32Array;

export function newField(): Field {
  return new Float32Array(SPAN * SPAN);
}

/** The index of a square's top left sample. */
export function firstSampleOf(cell: Cell, { x, y }: Square): number {
  return ((y - cell.y * TILE_SIZE) * SPAN + x - cell.x * TILE_SIZE) * DENSITY;
}

/** How far the nth sample of a square lies from its middle. */
export function offsetOf(sample: number): number {
  return (sample + 0.5) / DENSITY - 0.5;
}
