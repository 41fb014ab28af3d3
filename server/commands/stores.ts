import { existsSync } from "node:fs";
import { join } from "node:path";
import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import { GAMES } from "../../shared/games.ts";
import { readConfig } from "../config.ts";
import { HostError } from "../host-error.ts";
import { SQLITE_FILE } from "../store/connect.ts";
import { migrationsIn } from "../store/migrate.ts";
import { openStore, type Store } from "../store/store.ts";
import type { Database } from "../store/tables.ts";
import { SECOND_MS } from "../time/spans.ts";

/** What went wrong underneath, in the driver's own words. */
export function causeOf(error: unknown): string {
  const { cause, message, code } = error as NodeJS.ErrnoException;
  return cause ? causeOf(cause) : message || String(code);
}

/** The file of a SQLite store that exists. */
export function sqliteFileIn(folder: string): string {
  const file = join(folder, SQLITE_FILE);
  if (existsSync(file)) return file;
  throw new HostError(`There is no store in ${folder}: set HOLDOUT_DATA as the server has it.`);
}

/** One connection to a PostgreSQL database as it is, with no tables made in it. */
export async function withPostgres<T>(url: string, task: (db: Database) => Promise<T>): Promise<T> {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 5 * SECOND_MS });
  // A lost connection also fails the query that was using it, and is reported there.
  const ignore = () => {};
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  try {
    try {
      (await pool.connect()).release();
    } catch (error) {
      throw new HostError(`The store at DATABASE_URL cannot be opened: ${causeOf(error)}.`);
    }
    const db: Database = new Kysely({ dialect: new PostgresDialect({ pool }) });
    return await db.connection().execute(task);
  } finally {
    await pool.end();
  }
}

/** Opens the server's store for a command. A wrong setting must not make a new, empty one. */
export async function withStore(task: (store: Store) => Promise<void>): Promise<void> {
  const { location } = readConfig(process.env);
  if ("folder" in location) sqliteFileIn(location.folder);
  else if ((await withPostgres(location.url, migrationsIn)).length === 0) {
    throw new HostError("There is no store at DATABASE_URL: set it as the server has it.");
  }
  const store = await openStore(location, GAMES);
  await task(store).finally(() => store.close());
}
