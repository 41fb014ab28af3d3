import { sql } from "kysely";
import { startMatch } from "./visitors.ts";

/* Fills a store by copying rows that a real server wrote, so that no column can be forgotten. */

/** Adds `count` copies of the rows that `where` finds. `changes` gives SQL by column, in which `n` counts from 1. */
async function copyRows(db, table, where, count, changes) {
  const { columns } = (await db.introspection.getTables()).find(({ name }) => name === table);
  const names = columns.map(({ name }) => `"${name}"`);
  const values = columns.map(({ name }) => changes[name] ?? `"${name}"`);
  const counter = `with recursive counter(n) as (select 1 union all select n + 1 from counter where n < ${count})`;
  const copies = `select ${values} from "${table}" cross join counter where ${where}`;
  await sql.raw(`insert into "${table}" (${names}) ${counter} ${copies}`).execute(db);
}

/** The copies have the same players, and each ended a millisecond before the last. */
export async function copyMatch(db, code, count, columns = {}) {
  await copyRows(db, "matches", `code = '${code}'`, count, { code: "code || n", ...columns });
  for (const table of await db.introspection.getTables()) {
    if (!table.columns.some((column) => column.name === "match")) continue;
    const changes = { match: `"match" || n`, at: "at - n", ended_at: "ended_at - n" };
    await copyRows(db, table.name, `"match" = '${code}'`, count, changes);
  }
}

/** The copies have the same members. */
export async function copyCampaign(db, code, count) {
  await copyRows(db, "campaigns", `code = '${code}'`, count, { code: "code || n" });
  const changes = { campaign: "campaign || n", ended_at: "ended_at + n" };
  await copyRows(db, "members", `campaign = '${code}'`, count, changes);
}

/** The copies have no document, and belong to the copies of their author that `copyPlayer` made. */
export function copyPack(db, id, count) {
  const changes = {
    id: "substr(id, 1, 11) || (10000 + n)",
    author: "author || n",
    digest: "digest || n",
    listed_at: "listed_at - n",
    plays: "n % 7",
  };
  return copyRows(db, "packs", `id = '${id}'`, count, changes);
}

/** Each copy has a token, and a rating a little better than the original's. */
export async function copyPlayer(db, id, count) {
  await copyRows(db, "players", `id = '${id}'`, count, { id: "id || n" });
  const changes = { player: "player || n", hash: "hash || n", shown: "shown + n % 200" };
  for (const table of ["credentials", "ratings"])
    await copyRows(db, table, `player = '${id}'`, count, changes);
}

/** Repeats a match's last line of chat. */
export function copyLastLine(db, code, count) {
  const last = `"match" = '${code}' and line = (select max(line) from chat where "match" = '${code}')`;
  return copyRows(db, "chat", last, count, { line: "line + n" });
}

export const TURN = { type: "turn", model: "mara", facing: "W" };

/** A match of Survival Horror whose first player has turned and undone it. Nobody is connected to it. */
export async function undoneMatch(origin) {
  const { code, players } = await startMatch(origin, "horror", [["mara"], ["teo"]]);
  const [first] = players;
  await first.play(TURN);
  await first.request("undo", first.wish());
  const table = { ...first.table, content: undefined };
  await Promise.all(players.map((player) => player.leave()));
  return { code, table, players: players.map(({ player }) => player) };
}

/** Repeats the turn and its undo until there are `pairs`, stored as they were before there was a limit. */
export async function lengthen(db, { code, table, players }, pairs) {
  const changes = { version: "version + 2 * n", intent_id: "intent_id || '-' || n" };
  await copyRows(db, "actions", `"match" = '${code}' and version > 1`, pairs - 1, changes);
  const version = 1 + 2 * pairs;
  const last = db
    .selectFrom("actions")
    .select("rolls")
    .where("match", "=", code)
    .where("version", "=", version);
  const state = JSON.stringify({ table, ...(await last.executeTakeFirstOrThrow()) });
  await db.insertInto("snapshots").values({ match: code, version, state }).execute();
  return { code, version, players };
}

export async function longMatch(origin, db, pairs) {
  return lengthen(db, await undoneMatch(origin), pairs);
}
