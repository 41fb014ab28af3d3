import { setImmediate } from "node:timers/promises";
import { isOutage, Outage } from "./errors.ts";
import type { Database } from "./schema.ts";

export type Write = (transaction: Database) => Promise<void>;

interface Job {
  readonly write: Write;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

/** Waiting for the disk is most of a write's cost, so writes that arrive together wait for it together. */
export class GroupCommit {
  readonly #db: Database;
  readonly #checkAllowed: (() => void) | undefined;
  readonly #waiting: Job[] = [];
  #draining: Promise<void> | undefined;

  /** `checkAllowed` throws while this process must not write. */
  constructor(db: Database, checkAllowed?: () => void) {
    this.#db = db;
    this.#checkAllowed = checkAllowed;
  }

  /** Resolves once the write is safe on disk. It may be tried twice, but is committed whole or not at all. */
  write(write: Write): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ write, resolve, reject });
      this.#draining ??= this.#drain();
    });
  }

  async idle(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    do {
      // Lets every socket that has something to say be read first.
      await setImmediate();
      await this.#commit(this.#waiting.splice(0));
    } while (this.#waiting.length > 0);
    this.#draining = undefined;
  }

  async #commit(jobs: Job[], isRetry = false): Promise<void> {
    let culprit: Job | undefined;
    try {
      this.#checkAllowed?.();
      await this.#db.transaction().execute(async (transaction) => {
        for (culprit of jobs) await culprit.write(transaction);
        culprit = undefined;
      });
      for (const job of jobs) job.resolve();
    } catch (error) {
      // Nothing was committed, and after a failover a new connection will work.
      if (error instanceof Outage && !isRetry) return this.#commit(jobs, true);
      if (isOutage(error) || !culprit) {
        for (const job of jobs) job.reject(error);
        // Those that have waited through an outage are not made to wait through its timeouts again.
        if (error instanceof Outage) for (const job of this.#waiting.splice(0)) job.reject(error);
        return;
      }
      // One match's bad write must not cost the others theirs. It is told last, as it may have lost to one
      // of them, and will then read what that wrote.
      const others = jobs.filter((job) => job !== culprit);
      if (others.length > 0) await this.#commit(others);
      culprit.reject(error);
    }
  }
}
