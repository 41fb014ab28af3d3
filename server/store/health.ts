import { log, logError } from "../log.ts";
import { SECOND_MS } from "../time/spans.ts";
import type { Write } from "./group-commit.ts";
import type { Database } from "./tables.ts";

const PROBE_INTERVAL_MS = 2 * SECOND_MS;
const PROBE_SETTING = "write-probe";

/**
 * Tracks whether the store accepts writes, by committing one at intervals. It uses Node's timers, which are
 * monotonic, and not the injected clock: an outage passes in real time.
 */
export class StoreHealth {
  readonly #db: Database;
  readonly #listeners = new Set<(isUsable: boolean) => void>();
  readonly #extraWrites = new Set<Write>();
  readonly #timer: NodeJS.Timeout;
  #isUsable = true;
  #lastUsableAt = performance.now();
  #probing: Promise<boolean> | undefined;

  constructor(db: Database) {
    this.#db = db;
    this.#timer = setInterval(() => this.check(), PROBE_INTERVAL_MS).unref();
  }

  /** Whether the last probe was committed. */
  get isUsable(): boolean {
    return this.#isUsable;
  }

  /** The `performance.now()` of the last probe that was committed. */
  get lastUsableAt(): number {
    return this.#lastUsableAt;
  }

  /** Returns the way to stop listening. */
  onChange(listener: (isUsable: boolean) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Runs `write` in the transaction of every probe. Returns the way to remove it. */
  addToProbe(write: Write): () => void {
    this.#extraWrites.add(write);
    return () => this.#extraWrites.delete(write);
  }

  /** Probes now, or joins the probe that is under way. Never rejects. */
  check(): Promise<boolean> {
    this.#probing ??= this.#probe().finally(() => {
      this.#probing = undefined;
    });
    return this.#probing;
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    this.#listeners.clear();
    await this.#probing;
  }

  async #probe(): Promise<boolean> {
    try {
      await this.#db.transaction().execute(async (transaction) => {
        const value = String(performance.now());
        await transaction
          .insertInto("settings")
          .values({ name: PROBE_SETTING, value })
          .onConflict((conflict) => conflict.column("name").doUpdateSet({ value }))
          .execute();
        for (const write of this.#extraWrites) await write(transaction);
      });
      this.#lastUsableAt = performance.now();
      if (!this.#isUsable) log.info("The store can be written again");
      this.#set(true);
    } catch (error) {
      if (this.#isUsable) log.error({ err: error }, "The store cannot be written");
      this.#set(false);
    }
    return this.#isUsable;
  }

  #set(isUsable: boolean): void {
    if (isUsable === this.#isUsable) return;
    this.#isUsable = isUsable;
    for (const listener of this.#listeners) {
      try {
        listener(isUsable);
      } catch (error) {
        logError(error);
      }
    }
  }
}
