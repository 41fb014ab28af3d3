import { existsSync } from "node:fs";
import { basename } from "node:path";
import { readConfig } from "../../platform/config.ts";
import { OperatorError } from "../../platform/errors.ts";
import { copyStore, describeFileError, resolveArgument } from "./sqlite-copy.ts";
import { requireSqliteFile } from "./stores.ts";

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
