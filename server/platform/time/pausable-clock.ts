import type { Clock } from "./clock.ts";

/** A clock that advances with monotonic time, and can be paused and set. It starts paused. */
export class PausableClock {
  readonly #clock: Pick<Clock, "monotonic">;
  /** It runs on from `#base` at the monotonic time `#runsFrom`, which is infinite while it is paused. */
  #base: number;
  #runsFrom = Number.POSITIVE_INFINITY;

  constructor(clock: Pick<Clock, "monotonic">, time: number) {
    this.#clock = clock;
    this.#base = time;
  }

  get isPaused(): boolean {
    return this.#runsFrom === Number.POSITIVE_INFINITY;
  }

  /** Whether it has been resumed with a delay that has yet to pass. */
  get isDelayed(): boolean {
    return !this.isPaused && this.#runsFrom > this.#clock.monotonic();
  }

  now(): number {
    return this.#base + Math.max(0, this.#clock.monotonic() - this.#runsFrom);
  }

  /** The monotonic time at which it reads `time`, which is infinite while it is paused. */
  toMonotonic(time: number): number {
    return this.#runsFrom + time - this.#base;
  }

  pauseAt(time: number): void {
    this.#base = time;
    this.#runsFrom = Number.POSITIVE_INFINITY;
  }

  resumeFrom(time: number, delayMs: number): void {
    this.#base = time;
    this.#runsFrom = this.#clock.monotonic() + delayMs;
  }

  skip(ms: number): void {
    this.#base += ms;
  }
}
