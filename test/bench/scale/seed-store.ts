import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { randomCode } from "../../../server/platform/random.ts";
import { SQLITE_FILE } from "../../../server/store/sqlite.ts";
import { record } from "../recordings.ts";
import { newFolder, withServer } from "./server.ts";

/** Moves played. The last two are past a snapshot, and opening one replays 12 actions on average. */
const LENGTHS = [6, 10, 14, 18, 22, 26, 30];
/** The column that names the match. */
const TABLES = { matches: "code", seats: "match", actions: "match", snapshots: "match", deadlines: "match" };

export const openSqlite = (folder) => new Sqlite(join(folder, SQLITE_FILE), { fileMustExist: true });

function copyMatches(db, originals, count) {
  db.exec("create temp table copies (copy text primary key, original text)");
  const add = db.prepare("insert or ignore into copies values (?, ?)");
  for (let made = originals.length; made < count; )
    made += add.run(randomCode(), originals[made % originals.length]).changes;
  for (const [table, key] of Object.entries(TABLES)) {
    const columns = db
      .pragma(`table_info(${table})`)
      .map(({ name }) => (name === key ? "copy" : `"${name}"`));
    db.exec(`insert into ${table} select ${columns} from copies cross join ${table} on "${key}" = original`);
  }
}

/** A store of daily matches. A few are played on the server at `time`, and the rest are copies of their rows. */
export async function seedDailyMatches(program, count, time) {
  const folder = newFolder(program);
  const originals = await withServer(program, { folder, time }, async ({ clients }) => {
    const options = { pace: "daily", earlyDays: true };
    const codes = [];
    for (const maxMoves of LENGTHS.slice(0, count)) {
      const match = await clients.open(record("hive", maxMoves, { options, maxMoves }));
      await match.playTo();
      await match.close();
      codes.push(match.code);
    }
    return codes;
  });
  const db = openSqlite(folder);
  db.pragma("journal_mode = delete");
  db.pragma("cache_size = -500000");
  db.transaction(copyMatches)(db, originals, count);
  db.pragma("journal_mode = wal");
  db.close();
  return folder;
}
