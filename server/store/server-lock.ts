import { setTimeout } from "node:timers/promises";
import { sql } from "kysely";
import type { StoreLocation } from "../platform/config.ts";
import { OperatorError } from "../platform/errors.ts";
import { SECOND_MS } from "../platform/time/spans.ts";
import { connectPostgres, explainFailure, lockKey } from "./connect.ts";
import type { Database } from "./schema.ts";
import { openSqlite } from "./sqlite.ts";

const LOCK_FILE = "holdout.lock";
/** Well under the time after which PostgreSQL ends an idle transaction. */
const RENEW_MS = SECOND_MS;

/**
 * Keeps a second server off the store, as the two would each open a room for one match. It ends with the process,
 * however that ends. Of the commands, only `restore` takes it.
 */
export interface ServerLock {
  /** Whether another server took the lock while this one was out of touch with the store. */
  readonly isLost: boolean;
  release(): Promise<void>;
}

export class StoreInUse extends OperatorError {}

function hasCode(error: unknown, code: string): boolean {
  return (error as NodeJS.ErrnoException).code === code;
}

/** SQLite's own lock on an empty file, which is the operating system's lock on every platform. */
async function lockFolder(folder: string): Promise<ServerLock> {
  const file = openSqlite(folder, LOCK_FILE);
  try {
    file.exec("pragma journal_mode = memory; begin exclusive");
  } catch (error) {
    file.close();
    if (!hasCode(error, "SQLITE_BUSY")) throw error;
    throw new StoreInUse(
      `Another Holdout server is using the store in ${folder}: stop it, or give this one its own HOLDOUT_DATA.`,
    );
  }
  return { isLost: false, release: async () => void file.close() };
}

/**
 * An advisory lock, which the nodes of a cluster share. It belongs to an open transaction and not to a session, so
 * that it holds through PgBouncer. The transaction writes nothing and keeps no snapshot, so it delays no vacuum.
 */
async function lockDatabase(url: string, isShared: boolean): Promise<ServerLock> {
  const db = await connectPostgres(url, { allowsLongQueries: false });
  const releasing = new AbortController();
  const pause = () => setTimeout(RENEW_MS, true, { signal: releasing.signal, ref: false }).catch(() => false);
  const take = sql.raw(isShared ? "pg_advisory_xact_lock_shared" : "pg_advisory_xact_lock");
  let isLost = false;

  async function hold(transaction: Database, onTaken: () => void): Promise<void> {
    // PostgreSQL needs a moment to notice that the last holder has been killed.
    await sql`set local lock_timeout = '1s'; select ${take}(${lockKey("server")})`.execute(transaction);
    isLost = false;
    onTaken();
    while (await pause()) await sql`select`.execute(transaction);
  }

  async function holdAndRetake(onTaken: () => void, onFailure: (error: unknown) => void): Promise<void> {
    do {
      await db
        .transaction()
        .execute((transaction) => hold(transaction, onTaken))
        .catch((error) => {
          isLost ||= hasCode(error, "55P03");
          onFailure(error);
        });
    } while (await pause());
  }

  let holding: Promise<void>;
  async function release(): Promise<void> {
    releasing.abort();
    await holding;
    await db.destroy();
  }

  try {
    await new Promise<void>((resolve, reject) => {
      holding = holdAndRetake(resolve, reject);
    });
  } catch (error) {
    await release();
    if (!isLost) throw error;
    throw new StoreInUse(
      "Another Holdout server is using the store at DATABASE_URL: stop it, or give every server the same REDIS_URL to make a cluster.",
    );
  }
  return {
    get isLost() {
      return isLost;
    },
    release,
  };
}

export async function lockStore(location: StoreLocation, isClustered: boolean): Promise<ServerLock> {
  try {
    return await ("url" in location ? lockDatabase(location.url, isClustered) : lockFolder(location.folder));
  } catch (error) {
    throw explainFailure(location, error);
  }
}
