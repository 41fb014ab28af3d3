import { closeSync, existsSync, fsyncSync, mkdtempSync, openSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import Sqlite from "better-sqlite3";
import { readConfig } from "../config.ts";
import { HostError } from "../host-error.ts";
import { SQLITE_FILE } from "../store/connect.ts";
import { sqliteFileIn } from "./stores.ts";

const WRITE_FAULTS: Readonly<Record<string, string>> = {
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
    throw new HostError("DATABASE_URL is set, so the store is PostgreSQL: back it up with pg_dump.");
  }
  const store = sqliteFileIn(location.folder);
  // npm runs a script in the project's folder, and says in INIT_CWD where it was itself run.
  const target = resolve(process.env.INIT_CWD ?? "", file);
  if (existsSync(target)) throw new HostError(`${file} exists already: name a new file.`);
  if (/^holdout\.sqlite-(wal|shm|journal)$/.test(basename(target))) {
    throw new HostError(`SQLite would take ${file} for a file of its own: choose another name.`);
  }

  try {
    writeWhole(target, (draft) => copyStore(store, draft));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code
      ? new HostError(`Cannot back up ${store} to ${file}: ${WRITE_FAULTS[code] ?? message}.`)
      : error;
  }
  console.log(`Backed up ${store} to ${file}.`);
}

function copyStore(store: string, copy: string): void {
  const database = new Sqlite(store, { readonly: true });
  try {
    // One read transaction. SQLite's page-by-page backup starts again at each write, and may never finish.
    database.prepare("vacuum into ?").run(copy);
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
