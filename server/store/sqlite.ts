import { accessSync, chmodSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import Sqlite from "better-sqlite3";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type SqliteStatement,
} from "kysely";
import { LRUCache } from "lru-cache";
import { OperatorError } from "../platform/errors.ts";
import { log } from "../platform/log.ts";
import { StoreError } from "../platform/store-error.ts";

export const SQLITE_FILE = "holdout.sqlite";

/** Short, as SQLite blocks the event loop while it waits for a lock. */
const LOCK_TIMEOUT_MS = 250;
const CACHED_STATEMENTS = 200;
/** Prefixes, as SQLite extends its codes: SQLITE_IOERR_WRITE. */
const OUTAGE_CODES = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN)/;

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

/**
 * Adapts a connection to Kysely's `SqliteDatabase`. It turns every failure into a `StoreError`, and caches
 * statements, as Kysely prepares one for each query and that takes longer than running it.
 */
function adapt(connection: Sqlite.Database, onOutage?: (error: StoreError) => void): SqliteDatabase {
  function classified<T>(call: () => T): T {
    try {
      return call();
    } catch (cause) {
      const isDown = cause instanceof Sqlite.SqliteError && OUTAGE_CODES.test(cause.code);
      const error = new StoreError(isDown ? "unavailable" : "query", cause);
      if (isDown) onOutage?.(error);
      throw error;
    }
  }
  const statements = new LRUCache<string, SqliteStatement>({
    max: CACHED_STATEMENTS,
    memoMethod(text) {
      const statement = classified(() => connection.prepare(text));
      return {
        reader: statement.reader,
        all: (parameters) => classified(() => statement.all(parameters)),
        run: (parameters) => classified(() => statement.run(parameters)),
        iterate: (parameters) => classified(() => statement.iterate(parameters)),
      };
    },
  });
  return {
    prepare: (text) => statements.memo(text),
    close: () => connection.close(),
    get inTransaction() {
      return connection.inTransaction;
    },
  };
}

/** The first is for npm 12, which runs no package's install script unless the project allows it. */
const REPAIR =
  '"npm pkg set allowScripts.better-sqlite3=true --json" and then "npm rebuild better-sqlite3 --ignore-scripts=false"';

/** Loads SQLite's native module, which the library does only at the first open, and says how to repair it. */
export function checkSqliteBinding(): void {
  try {
    new Sqlite(":memory:").close();
  } catch (error) {
    const cause =
      (error as NodeJS.ErrnoException).code === "ERR_DLOPEN_FAILED"
        ? "was built for another version of Node.js or another system"
        : "has not been built";
    const library = dirname(createRequire(import.meta.url).resolve("better-sqlite3/package.json"));
    throw new OperatorError(
      `SQLite's native module ${cause}: in ${resolve(library, "../..")}, run ${REPAIR}.`,
    );
  }
}

/** The store holds seeds and the push key, so only its owner may read it. */
function makePrivate(file: string): void {
  const mode = statSync(file, { throwIfNoEntry: false })?.mode ?? 0;
  if ((mode & 0o077) === 0) return;
  try {
    chmodSync(file, mode & 0o700);
  } catch (error) {
    // Only its owner may change a file's mode, and some file systems have no modes.
    log.warn(
      { err: error, file },
      "Other users can read a file of the store, and its mode cannot be changed",
    );
  }
}

/** Opens or creates a private SQLite file. SQLite gives the files that it makes beside it the same mode. */
export function openSqlite(folder: string, name: string): Sqlite.Database {
  checkSqliteBinding();
  const file = join(folder, name);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // Closing a file drops this process's locks on it, so one that exists is never opened here.
  if (!existsSync(file)) writeFileSync(file, "", { flag: "a", mode: 0o600 });
  const files = ["", "-wal", "-shm", "-journal"].map((suffix) => file + suffix).filter(existsSync);
  // SQLite would open a read-only file without complaint, and leave read-only files beside it.
  for (const path of [folder, ...files]) accessSync(path, constants.R_OK | constants.W_OK);
  for (const path of files) makePrivate(path);
  return new Sqlite(file, { timeout: LOCK_TIMEOUT_MS });
}

export function sqliteDialect(folder: string, onOutage?: (error: StoreError) => void): Dialect {
  const database = adapt(openSqlite(folder, SQLITE_FILE), onOutage);
  return {
    createAdapter: () => new AtomicSqliteAdapter(),
    createDriver: () => new EagerSqliteDriver({ database }),
    createIntrospector: (db) => new SqliteIntrospector(db),
    createQueryCompiler: () => new SqliteQueryCompiler(),
  };
}
