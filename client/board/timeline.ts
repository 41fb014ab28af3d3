import { computed, signal } from "@preact/signals";
import { MAX_ANIMATION_MS } from "../../shared/engine/animation.ts";
import { preferences, prefersReducedMotion } from "../ui/preferences.ts";
import { clamp } from "./geometry.ts";

/** The progress of a clip at which a hit lands. */
export const IMPACT = 0.25;

/** Rises to 1 at the impact, and falls back as fast. */
export function swing(progress: number): number {
  return Math.max(0, 1 - Math.abs(progress - IMPACT) / IMPACT);
}

/** 0 until the impact, and 1 at the end of the clip. */
export function sinceImpact(progress: number): number {
  return clamp((progress - IMPACT) / (1 - IMPACT), 0, 1);
}

export interface Timed {
  /** In milliseconds, at normal speed. */
  readonly duration: number;
  /** It keeps its pace even while the timeline catches up with a long queue. */
  readonly isUnhurried?: boolean;
}

export interface Frame<Clip> {
  readonly clip: Clip;
  /** From 0 to 1. */
  readonly progress: number;
  /** How many times faster than normal it is playing, if that is known. */
  readonly rate?: number;
}

/** WCAG 2.3.1 allows three flashes a second. */
const MIN_FLASH_GAP_MS = 1000 / 3;

/** Whether a large area may flash once in this clip. It may not if such clips could follow each other too quickly. */
export function mayFlash({ clip, rate = 1 }: Frame<Timed>): boolean {
  return clip.duration / rate >= MIN_FLASH_GAP_MS;
}

/** Plays animation clips in sequence. The state is already ahead of them, so no input waits for a clip. */
export class Timeline<Clip extends Timed> {
  /** Undefined while nothing is playing. */
  readonly now = signal<Frame<Clip> | undefined>(undefined);
  readonly playing = computed(() => this.now.value !== undefined);

  readonly #onStart: (clip: Clip, skipped: boolean) => void;
  #queue: Clip[] = [];
  /** Callbacks in order, each with the clip whose end it waits for. */
  readonly #waiting: { readonly clip: Clip; readonly run: () => void }[] = [];
  #catchUp = 1;
  #frameRequest = 0;

  /** `onStart` is called for every clip exactly once, in order, whether it plays or is skipped. */
  constructor(onStart: (clip: Clip, skipped: boolean) => void) {
    this.#onStart = onStart;
  }

  add(clips: readonly Clip[], isSkipped = false): void {
    this.#queue.push(...clips);
    // A hidden tab gets no frames, so what it queued would all be played on its return.
    if (isSkipped || document.hidden || prefersReducedMotion()) {
      this.skip();
      return;
    }
    const now = this.now.peek();
    const unplayed = now ? now.clip.duration * (1 - now.progress) : 0;
    const backlog = this.#queue.reduce((sum, clip) => sum + clip.duration, unplayed);
    this.#catchUp = Math.max(1, backlog / MAX_ANIMATION_MS);
    if (!now) this.#advance(0, performance.now());
  }

  /** Calls `run` once every clip added so far has played or been skipped. */
  afterQueued(run: () => void): void {
    const clip = this.#queue.at(-1) ?? this.now.peek()?.clip;
    if (clip) this.#waiting.push({ clip, run });
    else run();
  }

  skip(): void {
    cancelAnimationFrame(this.#frameRequest);
    for (const clip of this.#queue.splice(0)) this.#onStart(clip, true);
    for (const { run } of this.#waiting.splice(0)) run();
    this.now.value = undefined;
  }

  /** Advances by elapsed time, so one frame catches up after a stall or a hidden tab. */
  #advance(elapsed: number, time: number): void {
    const now = this.now.peek();
    let clip = now?.clip ?? this.#startNext(0);
    let offset = (now ? now.progress * now.clip.duration : 0) + elapsed * this.#rateOf(clip);
    while (clip && offset >= clip.duration) {
      const overrun = (offset - clip.duration) / this.#rateOf(clip);
      while (this.#waiting[0]?.clip === clip) this.#waiting.shift()?.run();
      offset = overrun * this.#rateOf(this.#queue[0]);
      clip = this.#startNext(offset);
    }
    this.now.value = clip && { clip, progress: offset / clip.duration, rate: this.#rateOf(clip) };
    if (clip)
      this.#frameRequest = requestAnimationFrame((next) => this.#advance(Math.max(0, next - time), next));
  }

  #rateOf(clip: Clip | undefined): number {
    return preferences.speed.peek() * (clip?.isUnhurried ? 1 : this.#catchUp);
  }

  #startNext(offset: number): Clip | undefined {
    const clip = this.#queue.shift();
    if (clip) this.#onStart(clip, offset > clip.duration);
    return clip;
  }
}
