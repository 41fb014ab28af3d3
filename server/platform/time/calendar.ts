import { log } from "../log.ts";
import { DAY_MS, MINUTE_MS, SECOND_MS } from "./spans.ts";

/** A smaller change of the system clock is drift, and is followed at once. */
const DRIFT_MS = SECOND_MS;
/** How long a step of the system clock must last before it is followed. */
export const SETTLE_MS = 3 * MINUTE_MS;
/** At start-up, a system clock further than this past the store's last record is treated as a step. */
const PLAUSIBLE_DOWNTIME_MS = 14 * DAY_MS;

/**
 * The system clock, debounced: monotonic time plus an offset, which follows a step of the system clock only once
 * that has lasted. It notices steps when it is read, so it must be read regularly.
 */
export class Calendar {
  readonly #system: () => number;
  readonly #monotonic: () => number;
  #offset: number;
  /** A step that has not yet lasted `SETTLE_MS`. `since` is monotonic, as is `#settlesAt`. */
  #step: { readonly offset: number; readonly since: number } | undefined;
  #settlesAt: number;

  constructor(system: () => number, monotonic: () => number) {
    this.#system = system;
    this.#monotonic = monotonic;
    this.#offset = system() - monotonic();
    this.#settlesAt = monotonic() + SETTLE_MS;
  }

  now(): number {
    const elapsed = this.#monotonic();
    const offset = this.#system() - elapsed;
    if (Math.abs(offset - this.#offset) <= DRIFT_MS) {
      if (this.#step) log.info("The system clock agrees with the server's own time again");
      this.#follow(offset);
    } else if (!this.#step || Math.abs(offset - this.#step.offset) > DRIFT_MS) {
      this.#step = { offset, since: elapsed };
      log.warn(
        { stepMs: offset - this.#offset },
        `The system clock differs from the server's own time, and is ignored until that has lasted ${SETTLE_MS / MINUTE_MS} minutes`,
      );
    } else if (elapsed - this.#step.since >= SETTLE_MS) {
      log.info(
        { stepMs: offset - this.#offset },
        "The system clock's new time has lasted, and is now followed",
      );
      this.#follow(offset);
    }
    return elapsed + this.#offset;
  }

  /** Whether the system clock agrees, and either it has run for a while or the store's last record confirms it. */
  get isSettled(): boolean {
    this.now();
    return !this.#step && this.#monotonic() >= this.#settlesAt;
  }

  /** Carries on from `recorded` if the system clock is before it, or implausibly far past it. */
  resumeFrom(recorded: number): void {
    const downtime = this.now() - recorded;
    if (downtime < -DRIFT_MS || downtime > PLAUSIBLE_DOWNTIME_MS) this.#offset -= downtime;
    else if (downtime < SETTLE_MS) this.#settlesAt = this.#monotonic();
  }

  #follow(offset: number): void {
    this.#offset = offset;
    this.#step = undefined;
  }
}
