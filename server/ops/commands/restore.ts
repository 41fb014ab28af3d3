import { existsSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { pluralize } from "../../../shared/util/text.ts";
import { reseedStore } from "../../match/store/restores.ts";
import { readConfig, type StoreLocation } from "../../platform/config.ts";
import { OperatorError } from "../../platform/errors.ts";
import { randomSeed } from "../../platform/random.ts";
import { messageOf } from "../../platform/store-error.ts";
import { lockStore, StoreInUse } from "../../store/server-lock.ts";
import { checkSqliteBinding, SQLITE_FILE } from "../../store/sqlite.ts";
import { copyStore, describeFileError } from "./backup.ts";
import { resolveArgument } from "./input.ts";
import { lastMigrationOf, withStore } from "./stores.ts";

/** Reseeds a restored store. Given a SQLite backup, it first copies that into the data folder. */
export async function restore(file: string | undefined): Promise<void> {
  const { location } = readConfig(process.env);
  if (file !== undefined) {
    if ("url" in location) {
      throw new OperatorError(
        'DATABASE_URL is set, so the store is PostgreSQL: load the dump with pg_restore, and then run "holdout restore" with no file.',
      );
    }
    await installBackup(file, location.folder);
  }

  await withStore(async ({ db }) => {
    const lock = await lockOutServers(location);
    const { unstarted, underWay } = await reseedStore(db, location, randomSeed)
      .catch((error) => {
        throw new OperatorError(
          `No seed was changed: ${messageOf(error)}. Run "holdout restore" again, with no file.`,
        );
      })
      .finally(() => lock.release());
    const tables = `${pluralize(unstarted, "unstarted table")} and ${underWay} under way`;
    console.log(`The store is ready, with new seeds for ${tables}. Start the server.`);
  });
}

function lockOutServers(location: StoreLocation) {
  return lockStore(location, false).catch((error) => {
    throw error instanceof StoreInUse
      ? new OperatorError("A server is using this store, so no seed was changed: stop every node first.")
      : error;
  });
}

async function installBackup(file: string, folder: string): Promise<void> {
  checkSqliteBinding();
  const [backup, store] = [resolveArgument(file), join(folder, SQLITE_FILE)];
  if (!statSync(backup, { throwIfNoEntry: false })?.isFile())
    throw new OperatorError(`There is no file ${file}.`);
  // SQLite would apply a leftover log to the restored file.
  const leftover = ["", "-wal", "-journal"].map((suffix) => store + suffix).find(existsSync);
  if (leftover) {
    throw new OperatorError(
      `${leftover} exists already: stop the server and move that folder aside, or set HOLDOUT_DATA to a new one.`,
    );
  }
  try {
    const database = new Sqlite(backup, { readonly: true });
    const migration = await lastMigrationOf(database).finally(() => database.close());
    if (!migration) throw new OperatorError(`${file} is not a backup of Holdout's.`);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    copyStore(backup, store);
  } catch (error) {
    throw describeFileError(`Cannot restore ${file} to ${folder}`, error);
  }
}
