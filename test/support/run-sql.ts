import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { SQLITE_FILE } from "../../server/store/sqlite.ts";
import { query } from "./stores.ts";

/** Runs SQL on a store through its own driver, with none of the server's queries in between. */
export async function runSql({ url, folder }, text) {
  if (url) return (await query(url, text)).rows;
  const database = new Sqlite(join(folder, SQLITE_FILE), { fileMustExist: true });
  try {
    const statement = database.prepare(text);
    return statement.reader ? statement.all() : statement.run();
  } finally {
    database.close();
  }
}
