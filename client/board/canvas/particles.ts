import type { Particles } from "./cues.ts";
import { disc, polygon } from "./draw.ts";
import type { Art } from "./sprite.ts";

/** A small texture, a board unit across. */
export function particleArt(key: string, paint: Art["paint"]): Art {
  return { key: `particle:${key}`, width: 1, height: 1, density: 64, paint };
}

/** A soft disc, through these colours from its middle to its rim. */
export function puffArt(...colours: string[]): Art {
  return particleArt(`puff:${colours.join()}`, (ctx) => {
    const fade = ctx.createRadialGradient(0, 0, 0, 0, 0, 0.5);
    for (const [index, colour] of colours.entries()) fade.addColorStop(index / (colours.length - 1), colour);
    disc(ctx, fade, 0, 0, 0.5);
  });
}

export const SPARKS: Particles = {
  art: particleArt("spark", (ctx) => {
    polygon(ctx, "#ff9d3a", [-0.5, 0], [0.3, -0.1], [0.5, 0], [0.3, 0.1]);
    polygon(ctx, "#fff6d8", [-0.1, 0], [0.3, -0.05], [0.45, 0], [0.3, 0.05]);
  }),
  reach: [0.25, 0.9],
  spread: 2,
  lifespan: [200, 420],
  scale: [0.36, 0.1],
  additive: true,
};

export const SMOKE: Particles = {
  art: puffArt("#c9ccd240", "#c9ccd220", "#c9ccd200"),
  reach: [0.1, 0.55],
  spread: 0.9,
  lifespan: [500, 900],
  scale: [0.2, 0.7],
};

export const DUST: Particles = {
  art: puffArt("#a79c8a70", "#948a7a38", "#948a7a00"),
  reach: [0.2, 1],
  spread: 2.4,
  lifespan: [700, 1300],
  scale: [0.35, 1.2],
};
