import { strokePath } from "../../../board/canvas/draw.ts";
import { NIGHT } from "../../../board/canvas/palette.ts";
import type { Art, Context } from "../../../board/canvas/sprite.ts";

/*
 * The pieces of a range's outline. Each is centred on a corner of the grid, and `inset` is how far inside the
 * range its line runs.
 */

/** Clear of a wall along the same edge. */
const INSET = 0.13;
const BEND = 0.2;
const LINE = "#bfe6ff";
/** Bands of fading colour inside the line, which tell its inside from its outside. */
const GLOW = ["38", "26", "18", "0e", "06"];
const BAND = 0.028;

/** Not a power of two, as such a texture wraps, and a line that leaves by one edge would show at the other. */
const DENSITY = 100;

function piece(name: string, pathAt: (inset: number) => string): Art {
  const paint = (ctx: Context) => {
    const stroke = (colour: string, weight: number, inset: number) => {
      strokePath(ctx, colour, weight, new Path2D(pathAt(inset)));
    };
    for (const [band, alpha] of GLOW.entries()) stroke(LINE + alpha, BAND, INSET + BAND * (band + 1));
    stroke(`${NIGHT}a0`, 0.05, INSET - 0.012);
    stroke(`${LINE}d8`, 0.028, INSET);
  };
  return { key: `range:${name}`, width: 1, height: 1, density: DENSITY, paint };
}

/** The range lies to the south. */
export const RANGE_SIDE = piece("side", (inset) => `M-.5 ${inset}H.5`);

/** The range lies to the south-east. */
export const RANGE_CORNER = piece("corner", (inset) => {
  const end = INSET + BEND;
  return `M${inset} .5V${end}A${end - inset} ${end - inset} 0 0 1 ${end} ${inset}H.5`;
});

/** The range lies everywhere but to the north-west. */
export const RANGE_NOTCH = piece(
  "notch",
  (inset) => `M-.5 ${inset}H0A${inset} ${inset} 0 0 0 ${inset} 0V-.5`,
);
