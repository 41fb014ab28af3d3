import type { StoreLocation } from "../platform/config.ts";
import { StoreError } from "../platform/store-error.ts";
import { connect, explainFailure } from "./connect.ts";
import { GroupCommit } from "./group-commit.ts";
import { StoreHealth } from "./health.ts";
import type { Database } from "./schema.ts";
import { lockStore } from "./server-lock.ts";

/** An open, migrated database: SQLite or PostgreSQL. */
export interface StoreHandle {
  readonly db: Database;
  readonly commits: GroupCommit;
  close(): Promise<void>;
}

function handleOf(db: Database, commits: GroupCommit): StoreHandle {
  return { db, commits, close: () => commits.idle().then(() => db.destroy()) };
}

/** A command may run beside a server, and its queries may take as long as they need. */
export async function openForCommand(location: StoreLocation): Promise<StoreHandle> {
  const db = await connect(location);
  return handleOf(db, new GroupCommit(db));
}

/** Locks out a second server, puts a time limit on every query, and checks that the store takes writes. */
export async function openForServer(
  location: StoreLocation,
  isClustered: boolean,
): Promise<StoreHandle & { readonly health: StoreHealth }> {
  const lock = await lockStore(location, isClustered);
  if ("url" in location) (await import("./postgres.ts")).warnIfUnverified(location.url);
  function checkLock(): void {
    if (lock.isLost)
      throw new StoreError("unavailable", new Error("Another Holdout server has taken over the store"));
  }

  let health: StoreHealth | undefined;
  let db: Database | undefined;
  try {
    db = await connect(location, { allowsLongQueries: false, onOutage: (error) => health?.report(error) });
    health = await StoreHealth.start(db);
  } catch (error) {
    await db?.destroy();
    await lock.release();
    throw explainFailure(location, error, "written");
  }
  health.addToProbe(async () => checkLock());

  const store = handleOf(db, new GroupCommit(db, checkLock));
  return {
    ...store,
    health,
    async close() {
      await health.stop();
      await store.close();
      await lock.release();
    },
  };
}
