import type { Game } from "../../shared/engine/game.ts";
import { MatchStore } from "../match/store/match-store.ts";
import type { StoreLocation } from "../platform/config.ts";
import { connect, explainFailure } from "./connect.ts";
import { Outage } from "./errors.ts";
import { GroupCommit } from "./group-commit.ts";
import { StoreHealth } from "./health.ts";
import type { Database } from "./schema.ts";
import { lockStore } from "./server-lock.ts";

/** All that outlives a room, on SQLite or PostgreSQL alike. */
export interface Store {
  readonly db: Database;
  readonly matches: MatchStore;
  close(): Promise<void>;
}

function storeOn(db: Database, commits: GroupCommit, games: readonly Game[]): Store {
  return {
    db,
    matches: new MatchStore(db, commits, games),
    async close() {
      await commits.idle();
      await db.destroy();
    },
  };
}

/** For a command, which may run beside a server and take as long as it needs. */
export async function openStore(location: StoreLocation, games: readonly Game[]): Promise<Store> {
  const db = await connect(location);
  return storeOn(db, new GroupCommit(db), games);
}

export interface ServerStore extends Store {
  readonly health: StoreHealth;
}

/** For a server: locked against a second one, with a time limit on every query, and known to take writes. */
export async function openServerStore(
  location: StoreLocation,
  games: readonly Game[],
  { isClustered }: { readonly isClustered: boolean },
): Promise<ServerStore> {
  const lock = await lockStore(location, isClustered);
  if ("url" in location) (await import("./postgres.ts")).warnIfUnverified(location.url);
  function checkLock(): void {
    if (lock.isLost) throw new Outage("Another Holdout server has taken over the store");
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

  const store = storeOn(db, new GroupCommit(db, checkLock), games);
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
