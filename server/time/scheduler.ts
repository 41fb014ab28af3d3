import { logError } from "../log.ts";
import type { Services } from "../services.ts";
import { type Due, dueBy, earliestDeadline } from "../store/deadlines.ts";

/** Matches opened at a time. It keeps a midnight with many of them from holding up the live ones. */
const BATCH = 20;
const RETRY_MS = 5_000;
/** Other nodes set deadlines too, and leave theirs behind when they die. */
const LOOK_IN_MS = 1_000;

/** Makes deadlines fall whether or not anyone is connected, those missed while the server was down too. */
export class Scheduler {
  readonly #services: Services;
  #alarm: { readonly time: number; readonly cancel: () => void } | undefined;
  #sweeping = Promise.resolve();
  #stopped = false;

  constructor(services: Services) {
    const { matches, clock } = services;
    this.#services = services;
    matches.onChange(({ match }, before) => {
      if (match.deadlines !== before.deadlines)
        for (const due of Object.values(match.deadlines)) this.#wakeBy(due);
    });
    matches.onNews(() => this.#wakeBy(clock.now() + LOOK_IN_MS));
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
        const page: Due[] = await dueBy(store.db, now, last, BATCH);
        const codes = await cluster.duties(page.map(({ match }) => match));
        // One match's fault must not keep the others from their midnight.
        await Promise.all(
          codes.map((code) =>
            matches.use(code, (live) => live.settle()).catch((error) => logError(error, code)),
          ),
        );
        last = page.at(-1);
      }
      next = await earliestDeadline(store.db);
    } catch (error) {
      logError(error);
    }
    // Whatever was due and is still there has failed, or is another node's.
    if (next !== undefined) this.#wakeBy(next > now ? next : clock.now() + RETRY_MS);
    if (cluster.node) this.#wakeBy(clock.now() + LOOK_IN_MS);
  }
}
