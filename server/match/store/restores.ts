import { sql } from "kysely";
import type { StoreLocation } from "../../platform/config.ts";
import { log } from "../../platform/log.ts";
import { withLongQueries } from "../../store/connect.ts";
import { insertIfAbsent } from "../../store/queries.ts";
import type { Database } from "../../store/schema.ts";
import type { Match } from "../model/match.ts";

/*
 * A restored store holds seeds whose dice players may have seen since the backup, or which a finished match has
 * shown outright. So every unfinished match gets a new seed before anyone plays on.
 */

/** The setting that says where the store was last in use. A SQLite store that is in use has none. */
export const IDENTITY_SETTING = "store-identity";
/** Its value in a copy made by `holdout backup`. */
export const BACKUP_IDENTITY = "backup";

/** How many matches of each kind got a new seed. */
export interface Reseeded {
  readonly unstarted: number;
  readonly underWay: number;
}

const UNFINISHED = ["seating", "playing"] as const;
const INSUFFICIENT_PRIVILEGE = "42501";

/** What loading a dump changes: PostgreSQL's own ids for the server, the database and a table. */
async function identityOf(db: Database, location: StoreLocation): Promise<string | undefined> {
  if (!("url" in location)) return undefined;
  const ids = await sql<{ id: string }>`
    select oid || '/' || 'matches'::regclass::oid as id from pg_database where datname = current_database()
  `.execute(db);
  const server = await sql<{ id: string }>`select system_identifier::text as id from pg_control_system()`
    .execute(db)
    // A managed service may keep that function to itself.
    .catch((error) => (error.code === INSUFFICIENT_PRIVILEGE ? undefined : Promise.reject(error)));
  return `${server?.rows[0]?.id ?? ""}/${ids.rows[0]?.id}`;
}

async function recordIdentity(db: Database, value: string | undefined): Promise<void> {
  if (value !== undefined) await insertIfAbsent(db, "settings", [{ name: IDENTITY_SETTING, value }]);
}

async function reseed(db: Database, newSeed: () => string): Promise<Reseeded> {
  // First, so that a node which is still running cannot add an action between the read and the write below.
  await db
    .updateTable("matches")
    .set((match) => ({ revision: match("revision", "+", 1) }))
    .where("status", "in", UNFINISHED)
    .execute();
  const matches = await db
    .selectFrom("matches")
    .select(({ selectFrom }) => [
      "code",
      "reseeds",
      selectFrom("actions")
        .select(({ fn }) => fn.max("version").as("version"))
        .whereRef("match", "=", "code")
        .as("version"),
    ])
    .where("status", "in", UNFINISHED)
    .execute();
  for (const { code, reseeds, version } of matches) {
    const seed = newSeed();
    const earlier: Match["reseeds"] = JSON.parse(reseeds);
    const change = version
      ? { reseeds: JSON.stringify([...earlier, { from: version + 1, seed }]) }
      : { seed };
    await db.updateTable("matches").set(change).where("code", "=", code).execute();
  }
  const underWay = matches.filter(({ version }) => version).length;
  return { unstarted: matches.length - underWay, underWay };
}

/** Gives every unfinished match a new seed. No server may be running, as it would play on with the old ones. */
export async function reseedStore(
  db: Database,
  location: StoreLocation,
  newSeed: () => string,
): Promise<Reseeded> {
  const identity = await identityOf(db, location);
  return db.transaction().execute(async (transaction) => {
    await transaction.deleteFrom("settings").where("name", "=", IDENTITY_SETTING).execute();
    await recordIdentity(transaction, identity);
    return reseed(transaction, newSeed);
  });
}

/** Does the same for a server that is starting, if its store was last in use somewhere else. */
export async function reseedIfRestored(
  db: Database,
  location: StoreLocation,
  newSeed: () => string,
): Promise<void> {
  if (!("url" in location)) return reseedIfMoved(db, undefined, newSeed);
  // The server's own connections have a time limit, which a large store or the wait for another node would exceed.
  await withLongQueries(location.url, async (own) =>
    reseedIfMoved(own, await identityOf(own, location), newSeed),
  );
}

async function reseedIfMoved(
  db: Database,
  identity: string | undefined,
  newSeed: () => string,
): Promise<void> {
  const reseeded = await db.transaction().execute(async (transaction) => {
    // Of nodes that start together, one deletes the row. The others wait for its commit, and find none to delete.
    const { numDeletedRows } = await transaction
      .deleteFrom("settings")
      .where("name", "=", IDENTITY_SETTING)
      .where("value", "<>", identity ?? "")
      .executeTakeFirstOrThrow();
    await recordIdentity(transaction, identity);
    return numDeletedRows > 0n ? reseed(transaction, newSeed) : undefined;
  });
  if (reseeded) log.info(reseeded, "The store is a restored copy, so its unfinished tables have new seeds");
}
