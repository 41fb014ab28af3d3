import { setImmediate } from "node:timers/promises";
import { InDoubt } from "./errors.ts";
import type { Database } from "./tables.ts";

export type Write = (transaction: Database) => Promise<void>;

interface Job {
  readonly write: Write;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

/** Waiting for the disk is most of a write's cost, so writes that arrive together wait for it together. */
export class GroupCommit {
  readonly #db: Database;
  readonly #isRemote: boolean;
  readonly #waiting: Job[] = [];
  #draining: Promise<void> | undefined;

  /** A remote database's answer to a commit can be lost. */
  constructor(db: Database, isRemote: boolean) {
    this.#isRemote = isRemote;
    this.#db = db;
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

  async #commit(jobs: Job[]): Promise<void> {
    let culprit: Job | undefined;
    let isCommitting = false;
    try {
      await this.#db.transaction().execute(async (transaction) => {
        for (culprit of jobs) await culprit.write(transaction);
        culprit = undefined;
        isCommitting = true;
      });
      for (const job of jobs) job.resolve();
    } catch (error) {
      // One match's bad write must not cost the others theirs. It is told last, as it may have lost to one
      // of them, and will then read what that wrote. With no culprit, the store itself has failed.
      const others = culprit ? jobs.filter((job) => job !== culprit) : [];
      if (others.length > 0) await this.#commit(others);
      const isInDoubt = isCommitting && this.#isRemote;
      const fault = isInDoubt ? new InDoubt("The store did not answer a commit", { cause: error }) : error;
      for (const job of culprit ? [culprit] : jobs) job.reject(fault);
    }
  }
}
