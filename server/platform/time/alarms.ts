import type { Clock } from "./clock.ts";
import type { PausableClock } from "./pausable-clock.ts";

type Timeline = Pick<PausableClock, "now" | "toMonotonic">;

interface Alarm {
  readonly time: number;
  readonly task: () => unknown;
  cancel?: () => void;
}

/** Timers on a timeline that can pause or be set. Call `rearm` whenever it has. */
export class Alarms {
  readonly #clock: Clock;
  readonly #timeline: Timeline;
  readonly #pending = new Set<Alarm>();

  constructor(clock: Clock, timeline: Timeline) {
    this.#clock = clock;
    this.#timeline = timeline;
  }

  /** Runs `task` once, no earlier than `time`. Returns a function that cancels it. */
  at(time: number, task: () => unknown): () => void {
    const alarm: Alarm = { time, task };
    this.#pending.add(alarm);
    this.#arm(alarm);
    return () => {
      this.#pending.delete(alarm);
      alarm.cancel?.();
    };
  }

  rearm(): void {
    for (const alarm of this.#pending) this.#arm(alarm);
  }

  #arm(alarm: Alarm): void {
    const isDue = () => alarm.time <= this.#timeline.now();
    alarm.cancel?.();
    const wait = isDue() ? 0 : this.#timeline.toMonotonic(alarm.time) - this.#clock.monotonic();
    if (!Number.isFinite(wait)) return;
    alarm.cancel = this.#clock.after(wait, () => {
      if (!isDue()) return this.#arm(alarm);
      this.#pending.delete(alarm);
      return alarm.task();
    });
  }
}
