import { Kysely, sql } from "kysely";
import type { StoreLocation } from "../platform/config.ts";
import { OperatorError } from "../platform/errors.ts";
import { messageOf, StoreError } from "../platform/store-error.ts";
import { isOutdated, migrate, refuseNewer } from "./migrate.ts";
import type { ConnectOptions } from "./postgres.ts";
import type { Database, Schema } from "./schema.ts";
import { sqliteDialect } from "./sqlite.ts";

/** Advice for failures whose messages give none. */
const HINTS: readonly (readonly [RegExp, string])[] = [
  [
    /certificate|altnames/i,
    "Add sslrootcert=FILE to the address to name the authority that signed it, or use sslmode=require to encrypt without checking it.",
  ],
  [/does not support SSL/, "Turn on SSL in PostgreSQL, or use sslmode=disable in the address."],
  [/no encryption|SSL off|SSL required/, "Add sslmode=require to the address."],
  [
    /^(EACCES|EPERM|EROFS)|readonly database/,
    "The folder and its files must be writable by the user who runs Holdout.",
  ],
  [/read-only transaction/, "Name the primary server, and a user who may write."],
];

/** A failure of the store as a sentence for the operator. */
export function explainFailure(location: StoreLocation, error: unknown, verb = "opened"): OperatorError {
  if (error instanceof OperatorError) return error;
  // The address may hold a password, so it is not repeated.
  const place = "url" in location ? "at DATABASE_URL" : `in ${location.folder} (HOLDOUT_DATA)`;
  const cause = messageOf(error);
  const hint = HINTS.find(([pattern]) => pattern.test(cause))?.[1];
  return new OperatorError(`The store ${place} cannot be ${verb}: ${cause}.${hint ? ` ${hint}` : ""}`);
}

/** For `catch`: explains a failed query to the operator, and rethrows any other error as it is. */
export function rethrowExplained(location: StoreLocation) {
  return (error: unknown): never => {
    throw error instanceof StoreError ? explainFailure(location, error, "used") : error;
  };
}

/** Connects on first use, and changes nothing in the database. */
export async function connectPostgres(url: string, options: ConnectOptions): Promise<Database> {
  const { postgresDialect } = await import("./postgres.ts");
  return new Kysely<Schema>({ dialect: postgresDialect(url, options) });
}

/** An advisory lock's key. Each schema may hold a store of its own. */
export function lockKey(purpose: "migration" | "server") {
  const schema = sql`coalesce((select oid::int from pg_namespace where nspname = current_schema()), 0)`;
  return sql`${sql.lit(purpose === "migration" ? 0x486f_6c01 : 0x486f_6c02)}, ${schema}`;
}

/** Runs `task` on a pool of its own, whose statements may take as long as they need. */
export async function withLongQueries<T>(url: string, task: (db: Database) => Promise<T>): Promise<T> {
  const db = await connectPostgres(url, { allowsLongQueries: true });
  return task(db).finally(() => db.destroy());
}

/** The transaction is begun by hand, as Kysely's migrator cannot run in one of Kysely's. Closing rolls it back. */
async function upgradePostgres(connection: Database): Promise<void> {
  await sql`begin`.execute(connection);
  // Nodes that start together take turns.
  await sql`select pg_advisory_xact_lock(${lockKey("migration")})`.execute(connection);
  // A migration may compute for a long time between two statements.
  await sql`set local idle_in_transaction_session_timeout = '10min'`.execute(connection);
  await refuseNewer(connection);
  await migrate(connection, { inTransaction: true });
  await sql`commit`.execute(connection);
}

/**
 * A server of an earlier release may hold no server lock, and would go on writing in the old format. SQLite grants
 * an exclusive lock only while no other connection has the file open.
 */
async function refuseIfOpenElsewhere(db: Database, folder: string): Promise<void> {
  await sql`pragma locking_mode = exclusive`.execute(db);
  try {
    await db.transaction().execute(async () => {});
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "SQLITE_BUSY") throw error;
    throw new OperatorError(
      `The store in ${folder} is from an earlier release and is in use, so it was not upgraded: stop the old server first.`,
    );
  }
  // The lock is released by the next statement that reads the file.
  await sql`pragma locking_mode = normal`.execute(db);
}

async function connectSqlite(folder: string, { onOutage }: ConnectOptions): Promise<Database> {
  const db = new Kysely<Schema>({ dialect: sqliteDialect(folder, onOutage) });
  try {
    await refuseNewer(db);
    await sql`pragma journal_mode = wal`.execute(db);
    await sql`pragma synchronous = full`.execute(db);
    // On macOS, a plain fsync leaves the write in the drive's cache.
    await sql`pragma fullfsync = on`.execute(db);
    if (await isOutdated(db)) await refuseIfOpenElsewhere(db, folder);
    await migrate(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

/** Opens the database, and brings it up to date. */
export async function connect(
  location: StoreLocation,
  options: ConnectOptions = { allowsLongQueries: true },
): Promise<Database> {
  try {
    if ("folder" in location) return await connectSqlite(location.folder, options);
    await withLongQueries(location.url, (db) => db.connection().execute(upgradePostgres));
    return await connectPostgres(location.url, options);
  } catch (error) {
    throw explainFailure(location, error);
  }
}
