import { setImmediate } from "node:timers/promises";
import { isOutage, StoreError } from "../platform/store-error.ts";
import type { Database } from "./schema.ts";

export type Write = (transaction: Database) => Promise<void>;

/** An optimistic write has lost: something else changed its rows after they were read. */
export class Conflict extends Error {}

interface Job {
  readonly write: Write;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

/** Commits writes that arrive together in one transaction, as the fsync is most of a write's cost. */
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
      // Lets pending socket reads run first, so that their writes join this group.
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
      const isDisconnected = error instanceof StoreError && error.kind === "disconnected";
      // Nothing was committed, and after a failover a new connection will work.
      if (isDisconnected && !isRetry) return this.#commit(jobs, true);
      if (isOutage(error) || !culprit) {
        for (const job of jobs) job.reject(error);
        // These have waited through the timeouts already, so they fail now and do not wait again.
        if (isDisconnected) for (const job of this.#waiting.splice(0)) job.reject(error);
        return;
      }
      // Retry without the write that failed. It is rejected last: it may have conflicted with one of the
      // others, and its caller must reload after that one is committed.
      const others = jobs.filter((job) => job !== culprit);
      if (others.length > 0) await this.#commit(others);
      culprit.reject(error);
    }
  }
}
