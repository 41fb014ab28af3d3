import { type Kysely, sql } from "kysely";

/** For each JSON column, the keys that earlier releases left out, and the values that they were read with. */
const DEFAULTS = [
  [
    "matches",
    "settings",
    { undo: true, listed: false, spectators: true, clock: "none", turnSeconds: 90, reserveSeconds: 300 },
  ],
  ["matches", "affairs", { barred: [], rated: false, startsItself: false }],
  ["snapshots", "state", { usage: { bySeat: {}, undos: {} } }],
] as const;

/**
 * Appends each missing key to the JSON text, which works alike in both databases. None of these keys occurs in a
 * nested object, and a quote inside a string is escaped, so a search for `"key":` finds only the key itself.
 */
export async function up(db: Kysely<unknown>): Promise<void> {
  for (const [table, column, defaults] of DEFAULTS) {
    const json = sql.ref(column);
    for (const [key, value] of Object.entries(defaults)) {
      await sql`
        update ${sql.table(table)}
        set ${json} = substr(${json}, 1, length(${json}) - 1)
          || case when ${json} = '{}' then '' else ',' end
          || ${`"${key}":${JSON.stringify(value)}}`}
        where ${json} not like ${`%"${key}":%`}
      `.execute(db);
    }
  }
}
