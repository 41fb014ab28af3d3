import type { Cell } from "../../../../../shared/games/horror/content/mission.ts";
import type { Square } from "../../../../../shared/games/horror/state/geometry.ts";
import { TILE_SIZE } from "../../../../../shared/games/horror/state/plan.ts";

/** How finely a room's light is sampled. */
export class Sampling {
  /** Samples along a square's side. It is even. */
  readonly density: number;
  /** Samples along a room's side. */
  readonly span: number;

  constructor(density: number) {
    this.density = density;
    this.span = TILE_SIZE * density;
  }

  newField(): Field {
    return new Float32Array(this.span * this.span);
  }

  /** The index of a square's top left sample. */
  firstSampleOf(cell: Cell, { x, y }: Square): number {
    return ((y - cell.y * TILE_SIZE) * this.span + x - cell.x * TILE_SIZE) * this.density;
  }

  /** How far the nth sample of a square lies from its middle. */
  offsetOf(sample: number): number {
    return (sample + 0.5) / this.density - 0.5;
  }
}

/** One value for each sample of a room, row by row. */
export type Field = Float32Array;

export const FINE = new Sampling(16);
/** For a beam that sweeps: it is sampled on every frame, and its motion hides the softer edges. */
export const COARSE = new Sampling(8);
