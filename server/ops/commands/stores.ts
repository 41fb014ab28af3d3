import { existsSync } from "node:fs";
import { join } from "node:path";
import type Sqlite from "better-sqlite3";
import { Kysely, SqliteDialect, sql } from "kysely";
import { GAMES } from "../../../shared/games/registry.ts";
import { openStore, type Store } from "../../match/store/match-store.ts";
import { readConfig } from "../../platform/config.ts";
import { OperatorError } from "../../platform/errors.ts";
import { explainFailure, rethrowExplained, withLongQueries } from "../../store/connect.ts";
import { migrationsIn, refuseNewer } from "../../store/migrate.ts";
import type { Database } from "../../store/schema.ts";
import { checkSqliteBinding, SQLITE_FILE } from "../../store/sqlite.ts";

/** The path of the folder's SQLite store, which must exist. */
export function requireSqliteFile(folder: string): string {
  checkSqliteBinding();
  const file = join(folder, SQLITE_FILE);
  if (existsSync(file)) return file;
  throw new OperatorError(`There is no store in ${folder}: set HOLDOUT_DATA as the server has it.`);
}

/** The last migration of a SQLite file, or undefined if it is no store. Refuses one from a newer release. */
export async function lastMigrationOf(database: Sqlite.Database): Promise<string | undefined> {
  const db: Database = new Kysely({ dialect: new SqliteDialect({ database }) });
  await refuseNewer(db);
  return (await migrationsIn(db)).at(-1);
}

/** Runs `task` on one connection to PostgreSQL, without migrating the database. */
export function withPostgres<T>(url: string, task: (db: Database) => Promise<T>): Promise<T> {
  return withLongQueries(url, async (db) => {
    await sql`select`.execute(db).catch((error) => Promise.reject(explainFailure({ url }, error)));
    return db.connection().execute(task);
  }).catch(rethrowExplained({ url }));
}

/** Opens the server's store for a command. A wrong setting must not make a new, empty one. */
export async function withStore(task: (store: Store) => Promise<void>): Promise<void> {
  const { location } = readConfig(process.env);
  if ("folder" in location) requireSqliteFile(location.folder);
  else if ((await withPostgres(location.url, migrationsIn)).length === 0) {
    throw new OperatorError("There is no store at DATABASE_URL: set it as the server has it.");
  }
  const store = await openStore(location, GAMES);
  await task(store).catch(rethrowExplained(location)).finally(store.close);
}
