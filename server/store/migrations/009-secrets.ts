import type { Kysely } from "kysely";

interface Tables {
  matches: { code: string; status: string; settings: string };
  actions: { match: string; version: number; events: string };
  snapshots: { match: string; version: number; state: string };
  chat: { match: string; channel: string };
}

/** Snapshots in memory at a time. */
const BATCH = 200;

/** Seeds taken at a restore, and the chat of matches that are closed to spectators. */
export async function up(db: Kysely<Tables>): Promise<void> {
  await db.schema
    .alterTable("matches")
    .addColumn("reseeds", "text", (column) => column.notNull().defaultTo("[]"))
    .execute();

  const closed = db
    .selectFrom("matches")
    .select("code")
    .where("status", "<>", "seating")
    .where("settings", "like", '%"spectators":false%');
  await db
    .updateTable("chat")
    .set({ channel: "players" })
    .where("channel", "=", "table")
    .where("match", "in", closed)
    .execute();

  for (let after: string | undefined = ""; after !== undefined; ) after = await addItemsDrawn(db, after);
}

/** Adds `itemsDrawn` to the next batch of snapshots with an item deck. Returns the last match's code. */
async function addItemsDrawn(db: Kysely<Tables>, after: string): Promise<string | undefined> {
  const snapshots = await db
    .selectFrom("snapshots")
    .select(["match", "version", "state"])
    .where("state", "like", '%"deckLeft":%')
    .where("match", ">", after)
    .orderBy("match")
    .limit(BATCH)
    .execute();
  for (const { match, version, state } of snapshots) {
    const searches = await db
      .selectFrom("actions")
      .select("events")
      .where("match", "=", match)
      .where("version", "<=", version)
      .where("events", "like", '%"searched"%')
      .orderBy("version")
      .execute();
    const itemsDrawn = searches
      .flatMap(({ events }): { type: string; kind: string }[] => JSON.parse(events))
      .flatMap(({ type, kind }) => (type === "searched" ? kind : []));
    // A search cannot be undone, so the tables kept for undo have the same list.
    const played = JSON.parse(state);
    for (const table of [played.table, ...(played.undo?.tables ?? [])]) table.itemsDrawn = itemsDrawn;
    await db
      .updateTable("snapshots")
      .set({ state: JSON.stringify(played) })
      .where("match", "=", match)
      .execute();
  }
  return snapshots.at(-1)?.match;
}
