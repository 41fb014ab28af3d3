import { cached } from "../../../../shared/util/cache.ts";
import type { Particles } from "../../../board/canvas/cues.ts";
import { box, polygon } from "../../../board/canvas/draw.ts";
import { particleArt, puffArt } from "../../../board/canvas/particles.ts";

const drops = new Map<string, Particles>();

export function dropsOf(colour: string): Particles {
  return cached(drops, colour, () => ({
    art: particleArt(`drop:${colour}`, (ctx) => {
      ctx.fillStyle = colour;
      ctx.fill(new Path2D("M-.5 0Q0-.04 .2-.22A.24.24 0 1 1 .2.22Q0 .04-.5 0"));
    }),
    reach: [0.4, 1.4],
    spread: 1.2,
    lifespan: [550, 1000],
    scale: [0.24, 0.17],
  }));
}

/** The spray that hangs in the air. */
export const MIST: Particles = {
  art: puffArt("#b3182a60", "#8e142030", "#8e142000"),
  reach: [0.4, 0.9],
  spread: 0.8,
  lifespan: [300, 500],
  scale: [0.3, 0.8],
};

function casing(colour: string, size: number): Particles {
  return {
    art: particleArt(`case:${colour}`, (ctx) => {
      box(ctx, "#1a1408", [-0.5, -0.26, 1, 0.52], 0.1);
      box(ctx, colour, [-0.42, -0.18, 0.84, 0.36]);
      box(ctx, "#ffe9a8", [-0.42, -0.18, 0.2, 0.36]);
    }),
    reach: [0.75, 1],
    spread: 0.6,
    lifespan: [800, 1000],
    scale: [size, size * 0.8],
    tumbles: true,
  };
}

export const CASES = casing("#e0ac3c", 0.19);
export const SHELLS = casing("#d2352b", 0.24);

/** Its reach is a square, to be multiplied by the distance. */
export const FLAMES: Particles = {
  art: puffArt("#ffe27ae0", "#ff8a1ec0", "#c8280870", "#50080000"),
  reach: [0.3, 1.35],
  spread: 0.4,
  lifespan: [320, 520],
  scale: [0.1, 0.7],
};

export const SPLINTERS: Particles = {
  art: particleArt("splinter", (ctx) => {
    polygon(
      ctx,
      "#2b1c10",
      [-0.5, 0.02],
      [-0.2, -0.15],
      [0.5, -0.08],
      [0.3, 0.02],
      [0.42, 0.15],
      [-0.25, 0.15],
    );
    polygon(
      ctx,
      "#d9a25c",
      [-0.42, 0.01],
      [-0.19, -0.1],
      [0.38, -0.06],
      [0.2, 0.02],
      [0.28, 0.09],
      [-0.23, 0.09],
    );
  }),
  reach: [0.3, 1.3],
  spread: 2,
  lifespan: [650, 1100],
  scale: [0.32, 0.26],
  tumbles: true,
};

export const RUBBLE: Particles = {
  art: particleArt("rubble", (ctx) => {
    polygon(ctx, "#15171b", [-0.48, -0.1], [-0.15, -0.46], [0.36, -0.32], [0.48, 0.2], [-0.05, 0.48]);
    polygon(ctx, "#62666e", [-0.38, -0.08], [-0.12, -0.36], [0.29, -0.25], [0.38, 0.15], [-0.04, 0.37]);
    polygon(ctx, "#9a9da3", [-0.38, -0.08], [-0.12, -0.36], [0.29, -0.25], [0.02, 0.06]);
  }),
  reach: [0.4, 1.6],
  spread: 2.4,
  lifespan: [900, 1500],
  scale: [0.26, 0.17],
  tumbles: true,
};
