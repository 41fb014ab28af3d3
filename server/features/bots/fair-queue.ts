import { minBy } from "../../../shared/util/collections.ts";

interface Group {
  /** The time that its tasks have taken, counted from the queue's virtual time when it arrived. */
  used: number;
  running: number;
  readonly waiting: (() => void)[];
}

/**
 * Runs a few tasks at a time, by start-time fair queuing: the group that has used the least time goes next.
 * A group with one task so waits for those that are running, and not for another group's backlog.
 */
export class FairQueue {
  readonly #groups = new Map<string, Group>();
  readonly #concurrency: number;
  readonly #now: () => number;
  #running = 0;
  /** Where a new group starts, so that time spent idle earns no credit. */
  #virtualTime = 0;

  constructor(concurrency: number, now: () => number) {
    this.#concurrency = concurrency;
    this.#now = now;
  }

  async run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const group = this.#groups.get(key) ?? { used: this.#virtualTime, running: 0, waiting: [] };
    this.#groups.set(key, group);
    await new Promise<void>((start) => {
      group.waiting.push(start);
      this.#dispatch();
    });
    const began = this.#now();
    try {
      return await task();
    } finally {
      group.used += this.#now() - began;
      group.running--;
      this.#running--;
      this.#dispatch();
    }
  }

  #dispatch(): void {
    if (this.#running === this.#concurrency) return;
    const next = minBy(
      [...this.#groups.values()].filter(({ waiting }) => waiting.length > 0),
      ({ used }) => used,
    );
    if (next) {
      this.#virtualTime = Math.max(this.#virtualTime, next.used);
      next.running++;
      this.#running++;
      next.waiting.shift()?.();
    }
    // An idle group is kept while it is ahead of the others, or it could reset its count by pausing.
    for (const [key, { used, running, waiting }] of this.#groups) {
      const isIdle = running === 0 && waiting.length === 0;
      if (isIdle && (used <= this.#virtualTime || this.#running === 0)) this.#groups.delete(key);
    }
  }
}
