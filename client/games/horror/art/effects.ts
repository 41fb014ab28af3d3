import { box, disc, drawText, line, ring } from "../../../board/canvas/draw.ts";
import { NIGHT } from "../../../board/canvas/palette.ts";
import type { Art, Context } from "../../../board/canvas/sprite.ts";
import { squareArt } from "../../../board/canvas/sprite.ts";
import { seededRandom } from "./floors.ts";

function splash(ctx: Context, colour: string): void {
  const random = seededRandom(colour);
  for (let drop = 0; drop < 30; drop++) {
    const [angle, away] = [random() * 2 * Math.PI, 0.05 + drop * 0.013];
    disc(ctx, colour, away * Math.cos(angle), away * Math.sin(angle), 0.012 + 0.17 * 0.86 ** drop);
  }
}

/** Not red, which on a floor marks a spawn square. */
export const MONSTER_REMAINS = squareArt("remains:monster", (ctx) => splash(ctx, "#48601f"));

/** Under a survivor who is down. */
export const BLOOD_POOL = squareArt("blood-pool", (ctx) => splash(ctx, "#b3182a"));

/** Light that is added, to be scaled over some squares. */
export const FLASH = squareArt("flash", (ctx) => {
  const light = ctx.createRadialGradient(0, 0, 0, 0, 0, 0.5);
  light.addColorStop(0, "#fff2d080");
  light.addColorStop(0.3, "#ffd89040");
  light.addColorStop(1, "#ffd89000");
  disc(ctx, light, 0, 0, 0.5);
});

export const SPRAY = squareArt("spray", (ctx) => splash(ctx, "#d42a30"));

export function shockwaveArt(colour: string): Art {
  return squareArt(`shockwave:${colour}`, (ctx) => ring(ctx, colour, 0.025, 0.47));
}

/** To be scaled over the whole station. It leaves a pool of light in its middle. */
export const BLACKOUT = squareArt("blackout", (ctx) => {
  const dark = ctx.createRadialGradient(0, 0, 0.015, 0, 0, 0.07);
  dark.addColorStop(0, `${NIGHT}00`);
  dark.addColorStop(1, `${NIGHT}d8`);
  box(ctx, dark, [-0.5, -0.5, 1, 1]);
});

export function titleArt(name: string, colour: string): Art {
  return {
    key: `title:${name}:${colour}`,
    width: 4,
    height: 1,
    density: 128,
    paint(ctx) {
      box(ctx, `${NIGHT}e8`, [-1.9, -0.4, 3.8, 0.8]);
      for (const y of [-0.4, 0.4]) line(ctx, colour, 0.04, [-1.9, y], [1.9, y]);
      drawText(ctx, colour, name.toUpperCase(), 0.66, 3.5);
    },
  };
}
