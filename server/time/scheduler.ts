import { logError } from "../log.ts";
import type { Matches } from "../match/matches.ts";
import { type Due, dueBy, earliestDeadline } from "../store/deadlines.ts";
import type { Database } from "../store/tables.ts";
import type { Clock } from "./clock.ts";

/** Matches opened at a time. It keeps a midnight with many of them from holding up the live ones. */
const BATCH = 20;
const RETRY_MS = 5_000;

/** Makes deadlines fall whether or not anyone is connected, those missed while the server was down too. */
export class Scheduler {
  readonly #db: Database;
  readonly #matches: Matches;
  readonly #clock: Clock;
  #alarm: { readonly time: number; readonly cancel: () => void } | undefined;
  #sweeping = Promise.resolve();
  #stopped = false;

  constructor(db: Database, matches: Matches, clock: Clock) {
    this.#db = db;
    this.#matches = matches;
    this.#clock = clock;
    matches.onChange(({ match }, before) => {
      if (match.deadlines !== before.deadlines)
        for (const due of Object.values(match.deadlines)) this.#wakeBy(due);
    });
    this.#wakeBy(clock.now());
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#alarm?.cancel();
    await this.#sweeping;
  }

  #wakeBy(time: number): void {
    if (this.#stopped || (this.#alarm && this.#alarm.time <= time)) return;
    this.#alarm?.cancel();
    const cancel = this.#clock.at(time, () => {
      this.#alarm = undefined;
      this.#sweeping = this.#sweeping.then(() => this.#sweep());
      return this.#sweeping;
    });
    this.#alarm = { time, cancel };
  }

  async #sweep(): Promise<void> {
    const now = this.#clock.now();
    let next: number | undefined = now;
    try {
      for (let last: Due | undefined = { due: 0, match: "" }; last && !this.#stopped; ) {
        const page: Due[] = await dueBy(this.#db, now, last, BATCH);
        // One match's fault must not keep the others from their midnight.
        await Promise.all(
          page.map(({ match }) => this.#matches.use(match, (live) => live.settle()).catch(logError)),
        );
        last = page.at(-1);
      }
      next = await earliestDeadline(this.#db);
    } catch (error) {
      logError(error);
    }
    // Whatever was due and is still there has failed.
    if (next !== undefined) this.#wakeBy(next > now ? next : this.#clock.now() + RETRY_MS);
  }
}
