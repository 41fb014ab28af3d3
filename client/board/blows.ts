import { clamp } from "./space.ts";

/** The share of a beat after which a blow has landed. */
export const IMPACT = 0.25;

/** Rises to 1 at the impact, and falls back as fast. */
export function swing(progress: number): number {
  return Math.max(0, 1 - Math.abs(progress - IMPACT) / IMPACT);
}

/** 0 until the impact, and 1 at the end of the beat. */
export function sinceImpact(progress: number): number {
  return clamp((progress - IMPACT) / (1 - IMPACT), 0, 1);
}
