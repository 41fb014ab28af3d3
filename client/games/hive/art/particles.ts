import { cached } from "../../../../shared/util/cache.ts";
import type { Particles } from "../../../board/canvas/cues.ts";
import { auraArt, shardArt, VENOM, WARP } from "./effects.ts";

function motes(colour: string): Particles {
  return {
    art: auraArt(colour),
    reach: [0.5, 1.3],
    spread: 2,
    lifespan: [350, 650],
    scale: [0.3, 0.08],
    additive: true,
  };
}

export const ICHOR = motes(VENOM);
export const WITCHFIRE = motes(WARP);

/** Its reach is a share of the district's size. */
export const RUBBLE: Particles = {
  art: shardArt("#a98468"),
  reach: [0.35, 0.85],
  spread: 1.5,
  lifespan: [550, 900],
  scale: [0.36, 0.26],
  tumbles: true,
};

const shardsByColour = new Map<string, Particles>();

/** What is left of a figure. */
export function shardsOf(colour: string): Particles {
  return cached(shardsByColour, colour, () => ({
    art: shardArt(colour),
    reach: [0.6, 1.6],
    spread: Math.PI,
    lifespan: [500, 900],
    scale: [0.3, 0.16],
    tumbles: true,
  }));
}
