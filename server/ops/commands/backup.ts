import { closeSync, existsSync, fsyncSync, mkdtempSync, openSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { BACKUP_IDENTITY, IDENTITY_SETTING } from "../../match/store/restores.ts";
import { readConfig } from "../../platform/config.ts";
import { OperatorError } from "../../platform/errors.ts";
import { SQLITE_FILE } from "../../store/sqlite.ts";
import { resolveArgument } from "./input.ts";
import { requireSqliteFile } from "./stores.ts";

const WRITE_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such folder",
  ENOTDIR: "there is no such folder",
  EACCES: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

/** Copies the SQLite store as it stands at one moment, while the server goes on writing. */
export function backUp(file: string): void {
  const { location } = readConfig(process.env);
  if ("url" in location) {
    throw new OperatorError("DATABASE_URL is set, so the store is PostgreSQL: back it up with pg_dump.");
  }
  const store = requireSqliteFile(location.folder);
  const target = resolveArgument(file);
  if (existsSync(target)) throw new OperatorError(`${file} exists already: name a new file.`);
  if (/^holdout\.sqlite-(wal|shm|journal)$/.test(basename(target))) {
    throw new OperatorError(`SQLite would take ${file} for a file of its own: choose another name.`);
  }

  try {
    copyStore(store, target);
  } catch (error) {
    throw describeFileError(`Cannot back up ${store} to ${file}`, error);
  }
  console.log(`Backed up ${store} to ${file}.`);
}

/** Turns a file system or SQLite error into one sentence that begins with `failed`. Other errors pass through. */
export function describeFileError(failed: string, error: unknown): unknown {
  const { code, message } = error as NodeJS.ErrnoException;
  return code ? new OperatorError(`${failed}: ${WRITE_ERRORS[code] ?? message}.`) : error;
}

/** Copies a store as it stands at one moment. The copy is marked, so that a server started on it takes new seeds. */
export function copyStore(store: string, target: string): void {
  writeAtomically(target, (temporary) => {
    // One read transaction. SQLite's page-by-page backup starts again at each write, and may never finish.
    run(new Sqlite(store, { readonly: true }), "vacuum into ?", temporary);
    run(
      new Sqlite(temporary),
      "replace into settings (name, value) values (?, ?)",
      IDENTITY_SETTING,
      BACKUP_IDENTITY,
    );
  });
}

/** Runs one statement, and closes the database. */
function run(database: Sqlite.Database, statement: string, ...values: string[]): void {
  try {
    database.prepare(statement).run(...values);
  } finally {
    database.close();
  }
}

/** Writes a temporary file, syncs it and renames it, so that a partial backup never has the target's name. */
function writeAtomically(target: string, write: (temporary: string) => void): void {
  const folder = mkdtempSync(join(dirname(target), ".holdout-backup-"));
  try {
    const temporary = join(folder, SQLITE_FILE);
    // It holds seeds and the push key, so only its owner may read it.
    const handle = openSync(temporary, "wx", 0o600);
    try {
      write(temporary);
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
    renameSync(temporary, target);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
