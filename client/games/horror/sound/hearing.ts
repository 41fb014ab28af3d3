import { clamp, type Point } from "../../../board/geometry.ts";
import type { SoundCue } from "./cues.ts";

/** The middle of the screen, on the board. */
export interface Listener extends Point {
  /** The squares from there to the screen's side. */
  readonly halfWidth: number;
}

export interface HeardCue extends SoundCue {
  /** From -1 on the left to 1 on the right. */
  readonly pan: number;
  /** From 0 to 1. */
  readonly gain: number;
}

/** Nothing is wholly in one ear, as that is lost with one earphone. */
const WIDEST_PAN = 0.75;
/** A sound is at full volume within `near` squares, and at half of that `halving` squares further. */
const FALLOFF = { near: 3, halving: 7 };
/** Two cues of one voice are one sound if they are this close in pan, and in progress. */
const SAME = { pan: 0.6, when: 0.2 };
const MOST_AT_ONCE = 10;

/** Places cues around the listener. A crowd is heard as its nearest member on each side. */
export function heardBy(listener: Listener, cues: readonly SoundCue[]): HeardCue[] {
  const placed = cues.map((cue) => ({ ...cue, ...placeOf(cue.at ?? listener, listener) }));
  const heard: HeardCue[] = [];
  for (const cue of placed.sort((a, b) => b.gain - a.gain)) {
    if (!heard.some((other) => isSameSound(cue, other))) heard.push(cue);
  }
  return heard.sort((a, b) => loudnessOf(b) - loudnessOf(a)).slice(0, MOST_AT_ONCE);
}

function placeOf({ x, y }: Point, listener: Listener) {
  const beyond = Math.max(0, Math.hypot(x - listener.x, y - listener.y) - FALLOFF.near);
  return {
    pan: WIDEST_PAN * clamp((x - listener.x) / listener.halfWidth, -1, 1),
    gain: 1 / (1 + beyond / FALLOFF.halving),
  };
}

function isSameSound(a: HeardCue, b: HeardCue): boolean {
  return a.voice === b.voice && Math.abs(a.pan - b.pan) < SAME.pan && Math.abs(a.when - b.when) < SAME.when;
}

function loudnessOf({ voice, gain }: HeardCue): number {
  return gain * Math.max(...voice.map(({ volume }) => volume));
}
