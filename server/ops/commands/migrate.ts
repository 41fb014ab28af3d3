import Sqlite from "better-sqlite3";
import { sql } from "kysely";
import { readConfig } from "../../platform/config.ts";
import { OperatorError } from "../../platform/errors.ts";
import { messageOf } from "../../platform/store-error.ts";
import { type Counts, copyTables } from "../../store/copy.ts";
import { migrate, tablesIn } from "../../store/migrate.ts";
import type { Database } from "../../store/schema.ts";
import { lastMigrationOf, requireSqliteFile, withPostgres } from "./stores.ts";

/** Holds an exclusive lock until it is closed. SQLite refuses that while any other process has it open. */
function openExclusive(file: string): Sqlite.Database {
  let source: Sqlite.Database | undefined;
  try {
    source = new Sqlite(file, { fileMustExist: true, timeout: 0 });
    source.pragma("locking_mode = exclusive");
    source.pragma("query_only = on");
    // The first read takes the lock.
    source.pragma("schema_version");
    return source;
  } catch (error) {
    source?.close();
    throw new OperatorError(
      (error as NodeJS.ErrnoException).code === "SQLITE_BUSY"
        ? `${file} is in use, and what is played from now on would be left behind: stop the server first.`
        : `${file} cannot be read: ${messageOf(error)}.`,
    );
  }
}

/** The schema too is created inside the transaction, so a failure leaves the database as empty as it was. */
async function copyInto(target: Database, source: Sqlite.Database, migration: string): Promise<Counts> {
  const [table] = await tablesIn(target);
  if (table) {
    throw new OperatorError(
      `The database at DATABASE_URL is not empty (it has the table "${table}"): name a new one, on which no server has run.`,
    );
  }
  try {
    await sql`begin`.execute(target);
    // Reading a large SQLite table may leave the transaction idle for longer than the database's timeout.
    await sql`set local idle_in_transaction_session_timeout = 0`.execute(target);
    // An older store is brought up to date after the copy, so that it need not be changed itself.
    await migrate(target, { to: migration, inTransaction: true });
    const counts = await copyTables(source, target);
    await migrate(target, { inTransaction: true });
    await sql`commit`.execute(target);
    return counts;
  } catch (error) {
    // Closing the connection rolls it all back.
    throw new OperatorError(`Nothing was copied: ${messageOf(error)}.`);
  }
}

/** Copies the SQLite store into an empty PostgreSQL database. */
export async function moveToPostgres(): Promise<void> {
  const { location, folder } = readConfig(process.env);
  if (!("url" in location))
    throw new OperatorError("Set DATABASE_URL to the empty PostgreSQL database to fill.");
  const file = requireSqliteFile(folder);
  const source = openExclusive(file);
  try {
    const migration = await lastMigrationOf(source);
    if (!migration) throw new OperatorError(`${file} is not a store of Holdout's.`);

    const counts = await withPostgres(location.url, (target) => copyInto(target, source, migration));
    for (const [table, rows] of counts) console.log(`${String(rows).padStart(9)}  ${table}`);
    console.log(`Copied ${file} to PostgreSQL. Start the server with the same DATABASE_URL.`);
  } finally {
    source.close();
  }
}
