import { closeSync, fsyncSync, mkdtempSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import Sqlite from "better-sqlite3";
import { BACKUP_IDENTITY, IDENTITY_SETTING } from "../../match/store/restores.ts";
import { OperatorError } from "../../platform/errors.ts";
import { SQLITE_FILE } from "../../store/connect.ts";

const WRITE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such folder",
  ENOTDIR: "there is no such folder",
  EACCES: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

/** npm runs a script in the project's folder, and says in INIT_CWD where it was itself run. */
export function resolveArgument(typed: string): string {
  return resolve(process.env.INIT_CWD ?? "", typed);
}

/** A fault of the file system or of SQLite as one sentence that begins with `failed`. Other errors are kept. */
export function describeFileError(failed: string, error: unknown): unknown {
  const { code, message } = error as NodeJS.ErrnoException;
  return code ? new OperatorError(`${failed}: ${WRITE_FAULTS[code] ?? message}.`) : error;
}

/** Copies a store as it stands at one moment. The copy is marked, so that a server started on it takes new seeds. */
export function copyStore(store: string, target: string): void {
  writeWhole(target, (draft) => {
    // One read transaction. SQLite's page-by-page backup starts again at each write, and may never finish.
    run(new Sqlite(store, { readonly: true }), "vacuum into ?", draft);
    run(
      new Sqlite(draft),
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

/** The file gets its name only once all of it is on disk, so half a backup cannot pass for a whole one. */
function writeWhole(target: string, write: (draft: string) => void): void {
  const folder = mkdtempSync(join(dirname(target), ".holdout-backup-"));
  try {
    const draft = join(folder, SQLITE_FILE);
    // It holds seeds and the push key, so only its owner may read it.
    const handle = openSync(draft, "wx", 0o600);
    try {
      write(draft);
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
    renameSync(draft, target);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
