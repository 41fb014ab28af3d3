import type { Cue } from "../canvas/cues.ts";

/** One part of what the renderer draws. */
export interface Layer {
  /** Called before each frame, with its time in milliseconds. Returns true while it needs another. */
  update(time: number): boolean;
  /** Every layer is offered every cue. */
  play?(cue: Cue): void;
}
