import { computed, signal } from "@preact/signals";
import { preferences, prefersReducedMotion } from "../ui/preferences.ts";
import { clamp } from "./geometry.ts";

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

export interface Timed {
  /** In milliseconds, at normal speed. */
  readonly duration: number;
}

export interface Moment<Beat> {
  readonly beat: Beat;
  /** From 0 to 1. */
  readonly progress: number;
}

/** However much is queued, the board is current again within this many milliseconds. */
const LONGEST_BACKLOG = 4000;

/** Plays beats one after another. It only shows what has already happened, so nothing waits for it. */
export class Timeline<Beat extends Timed> {
  /** Undefined when the board is current. */
  readonly now = signal<Moment<Beat> | undefined>(undefined);
  readonly playing = computed(() => this.now.value !== undefined);

  readonly #onReach: (beat: Beat, skipped: boolean) => void;
  #queue: Beat[] = [];
  /** Callbacks in order, each with the beat whose end it waits for. */
  readonly #waiting: { readonly beat: Beat; readonly run: () => void }[] = [];
  #haste = 1;
  #frame = 0;

  /** `onReach` hears of every beat exactly once, in order, whether it plays or is skipped. */
  constructor(onReach: (beat: Beat, skipped: boolean) => void) {
    this.#onReach = onReach;
  }

  add(beats: readonly Beat[]): void {
    this.#queue.push(...beats);
    // A hidden tab gets no frames, so what it queued would all be played on its return.
    if (document.hidden || prefersReducedMotion()) {
      this.skip();
      return;
    }
    const now = this.now.peek();
    const unplayed = now ? now.beat.duration * (1 - now.progress) : 0;
    const backlog = this.#queue.reduce((sum, beat) => sum + beat.duration, unplayed);
    this.#haste = Math.max(1, backlog / LONGEST_BACKLOG);
    if (!now) this.#advance(0, performance.now());
  }

  /** Calls `run` once every beat added so far has played or been skipped. */
  whenShown(run: () => void): void {
    const beat = this.#queue.at(-1) ?? this.now.peek()?.beat;
    if (beat) this.#waiting.push({ beat, run });
    else run();
  }

  skip(): void {
    cancelAnimationFrame(this.#frame);
    for (const beat of this.#queue.splice(0)) this.#onReach(beat, true);
    for (const { run } of this.#waiting.splice(0)) run();
    this.now.value = undefined;
  }

  /** Goes by the clock and not by frames: after a stall or a hidden spell, one frame catches up. */
  #advance(elapsed: number, time: number): void {
    const now = this.now.peek();
    let beat = now?.beat ?? this.#reachNext(0);
    let into =
      (now ? now.progress * now.beat.duration : 0) + elapsed * this.#haste * preferences.speed.peek();
    while (beat && into >= beat.duration) {
      into -= beat.duration;
      while (this.#waiting[0]?.beat === beat) this.#waiting.shift()?.run();
      beat = this.#reachNext(into);
    }
    this.now.value = beat && { beat, progress: into / beat.duration };
    if (beat) this.#frame = requestAnimationFrame((next) => this.#advance(Math.max(0, next - time), next));
  }

  #reachNext(into: number): Beat | undefined {
    const beat = this.#queue.shift();
    if (beat) this.#onReach(beat, into > beat.duration);
    return beat;
  }
}
