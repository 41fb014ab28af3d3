import { setImmediate } from "node:timers/promises";
import type { Cluster } from "../../platform/cluster.ts";
import { logError } from "../../platform/log.ts";
import type { Clock } from "../../platform/time/clock.ts";
import type { Database } from "../../store/schema.ts";
import { FURTHEST_MIDNIGHT_MS } from "../model/deadlines.ts";
import { type Due, dueBy, earliestDeadline, type Lane, laneOf } from "../store/deadlines.ts";
import type { MatchRegistry } from "./registry.ts";
import type { ServiceTime } from "./service-time.ts";

interface Dependencies {
  readonly store: { readonly db: Database };
  readonly matches: MatchRegistry;
  readonly cluster: Pick<Cluster, "node" | "ownedMatches">;
  readonly clock: Clock;
  readonly serviceTime: ServiceTime;
}

/** The calendar or service time, whichever a lane's deadlines are in. */
type Timeline = Pick<Clock, "now" | "at">;

/** Matches loaded at a time. They share a commit, and the sockets wait for them all. */
export const BATCH = 4;
const RETRY_MS = 5_000;
/** Other nodes set deadlines too, and leave theirs behind when they die. */
const POLL_MS = 1_000;

/** Fires the due deadlines of one lane, oldest first and one sweep at a time. */
class Sweeper {
  readonly #dependencies: Dependencies;
  readonly #lane: Lane;
  readonly #timeline: Timeline;
  #alarm: { readonly time: number; readonly cancel: () => void } | undefined;
  #sweeping = Promise.resolve();
  #stopped = false;

  constructor(dependencies: Dependencies, lane: Lane, timeline: Timeline) {
    this.#dependencies = dependencies;
    this.#lane = lane;
    this.#timeline = timeline;
    this.wakeIn(0);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#alarm?.cancel();
    await this.#sweeping;
  }

  wakeIn(ms: number): void {
    this.wakeBy(this.#timeline.now() + ms);
  }

  wakeBy(time: number): void {
    if (this.#stopped || (this.#alarm && this.#alarm.time <= time)) return;
    this.#alarm?.cancel();
    const cancel = this.#timeline.at(time, () => {
      this.#alarm = undefined;
      this.#sweeping = this.#sweeping.then(() => this.#sweep());
      return this.#sweeping;
    });
    this.#alarm = { time, cancel };
  }

  async #sweep(): Promise<void> {
    const { store, cluster } = this.#dependencies;
    const now = this.#timeline.now();
    let next: number | undefined = now;
    try {
      await this.#settleBetween(0, now);
      // These were set while the calendar was ahead, and `settle` resets them.
      if (this.#lane === "nightly")
        await this.#settleBetween(now + FURTHEST_MIDNIGHT_MS, Number.MAX_SAFE_INTEGER);
      next = await earliestDeadline(store.db, this.#lane);
    } catch (error) {
      logError(error);
    }
    // Whatever was due and is still there has failed, or is another node's.
    if (next !== undefined && next > now) this.wakeBy(next);
    else if (next !== undefined) this.wakeIn(RETRY_MS);
    if (cluster.node) this.wakeIn(POLL_MS);
  }

  async #settleBetween(from: number, to: number): Promise<void> {
    const { store, matches, cluster } = this.#dependencies;
    for (let last: Due | undefined = { due: from, match: "" }; last && !this.#stopped; ) {
      const page: Due[] = await dueBy(store.db, this.#lane, to, last, BATCH);
      if (page.length === 0) return;
      const codes = await cluster.ownedMatches(page.map(({ match }) => match));
      // One match's failure must not stop the sweep.
      await Promise.all(
        codes.map((code) =>
          matches.use(code, (live) => live.settle()).catch((error) => logError(error, code)),
        ),
      );
      last = page.at(-1);
      // SQLite answers at once, so pages that write nothing would never let a socket be read.
      await setImmediate();
    }
  }
}

/**
 * Fires deadlines whether or not anyone is connected. The lanes are swept side by side, as a midnight can
 * take minutes and a turn clock cannot wait for it.
 */
export function startScheduler(dependencies: Dependencies) {
  const { matches, clock, serviceTime } = dependencies;
  const sweepers = {
    nightly: new Sweeper(dependencies, "nightly", clock),
    prompt: new Sweeper(dependencies, "prompt", serviceTime),
  };
  matches.on("change", ({ match }, before) => {
    if (match.deadlines !== before.deadlines)
      for (const [kind, due] of Object.entries(match.deadlines)) sweepers[laneOf(kind)].wakeBy(due);
  });
  matches.on("invalidate", () => {
    for (const sweeper of Object.values(sweepers)) sweeper.wakeIn(POLL_MS);
  });
  serviceTime.on("change", () => {
    for (const room of matches.rooms) room.showClocks();
  });
  serviceTime.on("step", () => {
    for (const room of matches.rooms) room.sendTime();
    sweepers.nightly.wakeIn(0);
  });
  return { stop: () => Promise.all(Object.values(sweepers).map((sweeper) => sweeper.stop())) };
}
