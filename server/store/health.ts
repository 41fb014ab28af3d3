import { randomBytes, randomUUID } from "node:crypto";
import { sql } from "kysely";
import { log, logError } from "../platform/log.ts";
import { SECOND_MS } from "../platform/time/spans.ts";
import type { Write } from "./group-commit.ts";
import type { Database } from "./schema.ts";

const PROBE_INTERVAL_MS = 2 * SECOND_MS;
/** More than any action writes. A store that is nearly full may still have room for a small probe. */
const LARGE_PROBE_BYTES = 128 * 1024;
/** Failures closer together than this are one outage. It is longer than a query's timeout. */
const SAME_OUTAGE_MS = 5 * SECOND_MS;

/** Leaves nothing behind, and touches no row that another node could be holding. */
async function writeProbe(transaction: Database, bytes: number): Promise<void> {
  const name = `probe-${randomUUID()}`;
  // Random, as PostgreSQL would compress anything else.
  const value = randomBytes(bytes / 2).toString("hex");
  await transaction.insertInto("settings").values({ name, value }).execute();
  await transaction.deleteFrom("settings").where("name", "=", name).execute();
  // These delete nothing, but wait like any move if the table is locked.
  for (const table of ["matches", "actions"] as const) {
    await transaction.deleteFrom(table).where(sql.lit(false)).execute();
  }
}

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
  #lastFailureAt = Number.NEGATIVE_INFINITY;
  #needsLargeProbe = false;
  #isOutageLogged = false;
  #isStopped = false;
  #probing: Promise<boolean> | undefined;

  /** Rejects if the store cannot be written now. */
  static async start(db: Database): Promise<StoreHealth> {
    await db.transaction().execute((transaction) => writeProbe(transaction, 0));
    return new StoreHealth(db);
  }

  private constructor(db: Database) {
    this.#db = db;
    this.#timer = setInterval(() => this.check(), PROBE_INTERVAL_MS).unref();
  }

  /** Whether the last probe was committed. */
  get isUsable(): boolean {
    return this.#isUsable;
  }

  /** Returns an unsubscribe function. */
  onChange(listener: (isUsable: boolean) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Runs `write` in the transaction of every probe. Returns a function that removes it. */
  addToProbe(write: Write): () => void {
    this.#extraWrites.add(write);
    return () => this.#extraWrites.delete(write);
  }

  /** Probes now, or joins the probe that is under way. Never rejects. */
  async check(): Promise<boolean> {
    if (this.#isStopped) return false;
    this.#probing ??= this.#probe().finally(() => {
      this.#probing = undefined;
    });
    return this.#probing;
  }

  /** Records a query that failed in an outage. The probe decides whether the outage lasts. */
  report(error: unknown): void {
    this.#recordFailure(error);
    if (this.#isUsable) void this.check();
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearInterval(this.#timer);
    this.#listeners.clear();
    await this.#probing;
  }

  async #probe(): Promise<boolean> {
    const bytes = this.#needsLargeProbe ? LARGE_PROBE_BYTES : 0;
    try {
      await this.#db.transaction().execute(async (transaction) => {
        await writeProbe(transaction, bytes);
        for (const write of this.#extraWrites) await write(transaction);
      });
      if (bytes > 0) this.#needsLargeProbe = false;
      this.#recordSuccess();
      this.#set(true);
    } catch (error) {
      this.#recordFailure(error);
      // After a failover the next connection works, so the first failure is followed up at once.
      if (this.#isUsable) setImmediate(() => this.check());
      this.#set(false);
    }
    return this.#isUsable;
  }

  #recordFailure(error: unknown): void {
    if (!this.#isOutageLogged) log.error({ err: error }, "The store is unavailable");
    this.#isOutageLogged = true;
    this.#lastFailureAt = performance.now();
    this.#needsLargeProbe = true;
  }

  /** The end is logged only when no further failure could belong to the same outage. */
  #recordSuccess(): void {
    if (!this.#isOutageLogged || performance.now() - this.#lastFailureAt <= SAME_OUTAGE_MS) return;
    this.#isOutageLogged = false;
    log.info("The store is available again");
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
