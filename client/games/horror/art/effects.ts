import { times } from "../../../../shared/util/collections.ts";
import { box, disc, fillPath, line, polygon, ring } from "../../../board/canvas/draw.ts";
import type { Art, Context } from "../../../board/canvas/sprite.ts";
import { squareArt } from "../../../board/canvas/sprite.ts";
import { seededRandom } from "./random.ts";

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

export function shockwaveArt(colour: string): Art {
  return squareArt(`shockwave:${colour}`, (ctx) => ring(ctx, colour, 0.025, 0.47));
}

/** To be scaled over the whole station. It leaves a pool of light in its middle. */
export const BLACKOUT = squareArt("blackout", (ctx) => {
  const dark = ctx.createRadialGradient(0, 0, 0.015, 0, 0, 0.07);
  dark.addColorStop(0, "#00000000");
  dark.addColorStop(1, "#000000d8");
  box(ctx, dark, [-0.5, -0.5, 1, 1]);
});

/** To be scaled over the whole station. */
export const DARK: Art = {
  key: "dark",
  width: 1,
  height: 1,
  density: 8,
  paint: (ctx) => box(ctx, "#000000", [-1, -1, 2, 2]),
};

/** It points east from the muzzle, at the art's centre. */
export const MUZZLE_FLASH = squareArt("muzzle-flash", (ctx) => {
  const flame = new Path2D("M0 0L.02-.2 .09-.07 .26-.17 .21-.05 .5 0 .21.05 .26.17 .09.07 .02.2z");
  for (const colour of ["#ff8a2a", "#ffd36a", "#fffbe8"]) {
    fillPath(ctx, colour, flame);
    ctx.scale(0.7, 0.62);
  }
});

/** To be stretched from its tail to its head. */
export const TRACER: Art = {
  key: "tracer",
  width: 1,
  height: 0.125,
  density: 128,
  paint(ctx) {
    const glow = ctx.createLinearGradient(-0.5, 0, 0.5, 0);
    glow.addColorStop(0, "#ffb04a10");
    glow.addColorStop(1, "#ffb04ad0");
    polygon(ctx, glow, [-0.5, 0], [0.46, -0.045], [0.5, 0], [0.46, 0.045]);
    polygon(ctx, "#fffbe8", [-0.3, 0], [0.47, -0.018], [0.47, 0.018]);
  },
};

function crescent(ctx: Context, colour: string, x: number, height: number, thickness: number): void {
  ctx.fillStyle = colour;
  ctx.fill(
    new Path2D(`M${x} ${-height}Q${x + height} 0 ${x} ${height}Q${x + height - thickness} 0 ${x} ${-height}`),
  );
}

/** The marks of a blow from the west. */
export const CUT = squareArt("cut", (ctx) => {
  crescent(ctx, "#bfe0ff70", -0.12, 0.48, 0.42);
  crescent(ctx, "#ffffff", -0.12, 0.48, 0.16);
});

export const CLAWS = squareArt("claws", (ctx) => {
  ctx.rotate(0.5);
  for (const x of [-0.26, -0.09, 0.08]) {
    crescent(ctx, "#c01824", x, 0.38, 0.2);
    crescent(ctx, "#ffe3dc", x, 0.36, 0.09);
  }
});

/** A hole with cracks around it. */
export const BREACH_HOLE = squareArt("breach", (ctx) => {
  const random = seededRandom("breach");
  const at = (angle: number, away: number) => [away * Math.cos(angle), away * Math.sin(angle)] as const;
  const angles = times(11, (index) => ((index + random() * 0.6) * 2 * Math.PI) / 11);
  for (const angle of angles) {
    const path = [0.1, 0.24, 0.34, 0.4 + 0.09 * random()].map((away) =>
      at(angle + (random() - 0.5) * 0.4, away),
    );
    line(ctx, "#d8d0c070", 0.022, ...path);
    line(ctx, "#030405", 0.013, ...path);
  }
  const rim = angles.map((angle) => at(angle, 0.13 + 0.1 * random()));
  line(ctx, "#8d8a84", 0.03, ...rim, ...rim.slice(0, 1));
  polygon(ctx, "#030405", ...rim);
});
