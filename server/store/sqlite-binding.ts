import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import Sqlite from "better-sqlite3";
import { OperatorError } from "../platform/errors.ts";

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
