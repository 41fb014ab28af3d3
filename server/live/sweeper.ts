import { setImmediate } from "node:timers/promises";
import { logError } from "../log.ts";
import type { Services } from "../services.ts";
import { type Due, dueBy, earliestDeadline, type Lane } from "../store/deadlines.ts";

/** Matches opened at a time. They share a commit, and the sockets wait for them all. */
export const BATCH = 4;
const RETRY_MS = 5_000;
/** Other nodes set deadlines too, and leave theirs behind when they die. */
export const LOOK_IN_MS = 1_000;

/** Lets the due deadlines of one lane fall, oldest first and one sweep at a time. */
export class Sweeper {
  readonly #services: Services;
  readonly #lane: Lane;
  #alarm: { readonly time: number; readonly cancel: () => void } | undefined;
  #sweeping = Promise.resolve();
  #stopped = false;

  constructor(services: Services, lane: Lane) {
    this.#services = services;
    this.#lane = lane;
    this.wakeBy(services.clock.now());
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#alarm?.cancel();
    await this.#sweeping;
  }

  wakeBy(time: number): void {
    if (this.#stopped || (this.#alarm && this.#alarm.time <= time)) return;
    this.#alarm?.cancel();
    const cancel = this.#services.clock.at(time, () => {
      this.#alarm = undefined;
      this.#sweeping = this.#sweeping.then(() => this.#sweep());
      return this.#sweeping;
    });
    this.#alarm = { time, cancel };
  }

  async #sweep(): Promise<void> {
    const { store, matches, cluster, clock } = this.#services;
    const now = clock.now();
    let next: number | undefined = now;
    try {
      for (let last: Due | undefined = { due: 0, match: "" }; last && !this.#stopped; ) {
        const page: Due[] = await dueBy(store.db, this.#lane, now, last, BATCH);
        const codes = await cluster.duties(page.map(({ match }) => match));
        // One match's fault must not keep the others from their midnight.
        await Promise.all(
          codes.map((code) =>
            matches.use(code, (live) => live.settle()).catch((error) => logError(error, code)),
          ),
        );
        last = page.at(-1);
        // SQLite answers at once, so pages that write nothing would never let a socket be read.
        if (last) await setImmediate();
      }
      next = await earliestDeadline(store.db, this.#lane);
    } catch (error) {
      logError(error);
    }
    // Whatever was due and is still there has failed, or is another node's.
    if (next !== undefined) this.wakeBy(next > now ? next : clock.now() + RETRY_MS);
    if (cluster.node) this.wakeBy(clock.now() + LOOK_IN_MS);
  }
}
