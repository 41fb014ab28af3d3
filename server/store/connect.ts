import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Database as Connection, Statement } from "better-sqlite3";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  Kysely,
  PostgresDialect,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  sql,
} from "kysely";
import { LRUCache } from "lru-cache";
import { HostError } from "../host-error.ts";
import { migrate, refuseNewer } from "./migrate.ts";
import type { Database, Tables } from "./tables.ts";

/** A folder for SQLite, or the address of a PostgreSQL database. */
export type Location = { readonly folder: string } | { readonly url: string };

export const SQLITE_FILE = "holdout.sqlite";

/** SQLite waits for a lock on the rooms' own thread, so it soon gives up. */
const LOCK_PATIENCE_MS = 250;
const KEPT_STATEMENTS = 200;
const POSTGRES_PATIENCE_MS = 5_000;

/** SQLite can roll back a change of schema, which Kysely does not assume. So a migration cannot half happen. */
class AtomicSqliteAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Takes the lock first, so that a locked store fails a whole group of writes at once, and not each in turn. */
class EagerSqliteDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }
}

/** Kysely prepares a statement for each query, which takes longer than running it. */
function keepStatements(database: Connection): void {
  const prepare = database.prepare.bind(database);
  const kept = new LRUCache<string, Statement>({ max: KEPT_STATEMENTS, memoMethod: (text) => prepare(text) });
  Object.assign(database, { prepare: (text: string) => kept.memo(text) });
}

async function sqlite(folder: string): Promise<Dialect> {
  const { default: Sqlite } = await import("better-sqlite3");
  // It holds seeds and the push key, which are nobody else's business.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const database = new Sqlite(join(folder, SQLITE_FILE), { timeout: LOCK_PATIENCE_MS });
  keepStatements(database);
  return Object.assign(new SqliteDialect({ database }), {
    createAdapter: () => new AtomicSqliteAdapter(),
    createDriver: () => new EagerSqliteDriver({ database }),
  });
}

async function postgres(connectionString: string): Promise<Dialect> {
  const { default: pg } = await import("pg");
  const types = new pg.TypeOverrides();
  // Times and counts are bigints, which would arrive as strings.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: POSTGRES_PATIENCE_MS,
    // A node that freezes in mid-write must not keep its locks from the one that takes over.
    idle_in_transaction_session_timeout: POSTGRES_PATIENCE_MS,
    keepAlive: true,
  });
  // A lost connection also fails the query that was using it, and is reported there.
  const ignore = () => {};
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  return new PostgresDialect({ pool });
}

/** Opens the database, and brings it up to date. */
export async function connect(location: Location): Promise<Database> {
  let db: Database | undefined;
  try {
    db = new Kysely<Tables>({
      dialect: await ("url" in location ? postgres(location.url) : sqlite(location.folder)),
    });
    await refuseNewer(db);
    if ("folder" in location) {
      await sql`pragma journal_mode = wal`.execute(db);
      await sql`pragma synchronous = full`.execute(db);
    }
    await migrate(db);
    return db;
  } catch (error) {
    await db?.destroy();
    if (error instanceof HostError) throw error;
    // The address may hold a password, so it is not repeated.
    const place = "url" in location ? "at DATABASE_URL" : `in ${location.folder} (HOLDOUT_DATA)`;
    const { message, code } = error as NodeJS.ErrnoException;
    throw new HostError(`The store ${place} cannot be opened: ${message || code}.`);
  }
}
