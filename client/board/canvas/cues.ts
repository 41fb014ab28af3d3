import type { ReadonlySignal } from "@preact/signals";
import type { Point } from "../geometry.ts";
import type { Frame } from "../timeline.ts";
import type { Art } from "./sprite.ts";

/** Jolts the picture. What lies under the pointer stays where it is. */
interface Shake {
  readonly kind: "shake";
  /** How far it strays, in board units. */
  readonly reach: number;
  /** In milliseconds. */
  readonly duration: number;
}

type Range = readonly [from: number, to: number];

/** How one kind of particle looks and flies. The renderer keeps an emitter for each, so make each once. */
export interface Particles {
  /** It points east. */
  readonly art: Art;
  /** How far each is thrown before it comes to rest, in board units. */
  readonly reach: Range;
  /** The angle of the fan that they are thrown in, if the burst has a direction. In radians. */
  readonly spread: number;
  /** In milliseconds, at normal speed. Each fades out at its end. */
  readonly lifespan: Range;
  /** The scale of the art as each begins and ends. Each is then up to a third larger or smaller. */
  readonly scale: Range;
  /** Whether each tumbles. Otherwise it points the way that it flies. */
  readonly tumbles?: boolean;
  readonly additive?: boolean;
}

/** Throws particles from a point, over everything else. */
interface Burst extends Point {
  readonly kind: "burst";
  readonly particles: Particles;
  readonly count: number;
  /** Radians, clockwise from east. Without it they fly every way. */
  readonly direction?: number | undefined;
  /** Multiplies their reach. */
  readonly force?: number;
}

/** An effect that runs by itself once it is started. It is decoration, so no fact may depend on one. */
export type Cue = Shake | Burst;

/** A cue with the progress of its clip at which it is sent. */
export type TimedCue = Cue & { readonly when: number };

/** Carries cues from a game to the renderer, which drops them while hidden or with reduced motion. */
export class Cues {
  readonly #listeners = new Set<(cue: Cue) => void>();

  send(cue: Cue): void {
    for (const listener of this.#listeners) listener(cue);
  }

  /** Sends each clip's cues as it plays. A clip that is skipped sends no more. Returns a function that stops it. */
  follow<Clip>(now: ReadonlySignal<Frame<Clip> | undefined>, cuesOf: (clip: Clip) => TimedCue[]): () => void {
    let playing: Clip | undefined;
    let waiting: TimedCue[] = [];
    return now.subscribe((frame) => {
      if (frame?.clip !== playing) waiting = frame ? cuesOf(frame.clip) : [];
      playing = frame?.clip;
      const progress = frame?.progress ?? 0;
      for (const cue of waiting) if (cue.when <= progress) this.send(cue);
      waiting = waiting.filter(({ when }) => when > progress);
    });
  }

  listen(listener: (cue: Cue) => void, signal: AbortSignal): void {
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => this.#listeners.delete(listener));
  }
}
