import type { Dice } from "../../../engine/dice.ts";
import { times } from "../../../util/collections.ts";

/** 1 is towards the higher numbers, wrapping. */
export type Way = 1 | -1;
export const WAYS: readonly Way[] = [1, -1];

export function beside(ring: number, location: number, way: Way): number {
  return (location + way + ring) % ring;
}

/** The locations entered by going `length` of them one way round. */
export function pathFrom(ring: number, from: number, way: Way, length: number): number[] {
  return times(length, (index) => (from + way * (index + 1) + ring * length) % ring);
}

/** Moves, the short way round. */
export function distance(ring: number, a: number, b: number): number {
  const apart = Math.abs(a - b);
  return Math.min(apart, ring - apart);
}

export function locationsOf(ring: number): number[] {
  return times(ring, (location) => location);
}

export function rollLocation(ring: number, dice: Dice): number {
  return dice.roll(ring) - 1;
}
