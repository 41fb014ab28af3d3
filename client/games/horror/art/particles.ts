import { cached } from "../../../../shared/util/cache.ts";
import type { Particles } from "../../../board/canvas/cues.ts";
import { box, fillPath, polygon, strokePath } from "../../../board/canvas/draw.ts";
import { particleArt, puffArt } from "../../../board/canvas/particles.ts";
import { PLANK } from "./rooms/doors.ts";

const drops = new Map<string, Particles>();

export function dropsOf(colour: string): Particles {
  return cached(drops, colour, () => ({
    art: particleArt(`drop:${colour}`, (ctx) => {
      const drop = new Path2D("M-.46 0Q0-.04 .12-.2A.22.22 0 1 1 .12.2Q0 .04-.46 0");
      strokePath(ctx, "#2a060880", 0.1, drop);
      fillPath(ctx, colour, drop);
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
  art: particleArt("flame", (ctx) => {
    const tongue = new Path2D(
      "M-.5 0Q-.1-.04-.05-.2Q.1-.3.44-.24Q.26-.14.5-.02Q.3.04.4.22Q.1.3-.05.16Q-.15.04-.5 0",
    );
    for (const colour of ["#d8340a70", "#ff8a1eb0", "#ffe98ae0"]) {
      fillPath(ctx, colour, tongue);
      ctx.scale(0.68, 0.6);
    }
  }),
  reach: [0.3, 1.35],
  spread: 0.5,
  lifespan: [320, 520],
  scale: [0.2, 0.85],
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

/** Those of a barricade. */
export const PLANKS: Particles = { ...SPLINTERS, art: PLANK, reach: [0.6, 1.1], scale: [1, 0.85] };

export const RUBBLE: Particles = {
  art: particleArt("rubble", (ctx) => {
    polygon(ctx, "#15171b", [-0.48, -0.1], [-0.15, -0.46], [0.36, -0.32], [0.48, 0.2], [-0.05, 0.48]);
    polygon(ctx, "#62666e", [-0.38, -0.08], [-0.12, -0.36], [0.29, -0.25], [0.38, 0.15], [-0.04, 0.37]);
    polygon(ctx, "#9a9da3", [-0.38, -0.08], [-0.12, -0.36], [0.29, -0.25], [0.02, 0.06]);
  }),
  reach: [0.7, 1.7],
  spread: 2.8,
  lifespan: [900, 1500],
  scale: [0.34, 0.22],
  tumbles: true,
};
