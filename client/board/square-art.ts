import type { Art } from "./sprite.ts";

/** An art that covers one square. A square is the board's unit, and its middle is at its x and y. */
export function squareArt(key: string, paint: Art["paint"]): Art {
  return { key, width: 1, height: 1, density: 256, paint };
}
