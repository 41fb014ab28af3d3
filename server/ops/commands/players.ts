import { parseCode } from "../../../shared/protocol/codes.ts";
import { OperatorError } from "../../platform/errors.ts";
import type { Database } from "../../store/schema.ts";
import { withStore } from "./stores.ts";

const PAGE = 5_000;

function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}\s]/gu, "")
    .toLowerCase();
}

/** Those who host a table, sit at it or have spoken there. */
async function idsAt(db: Database, code: string): Promise<string[]> {
  const rows = await db
    .selectFrom("matches")
    .select("host as player")
    .where("code", "=", code)
    .union(db.selectFrom("seats").select("player").where("match", "=", code))
    .union(db.selectFrom("chat").select("player").where("match", "=", code))
    .execute();
  return rows.map(({ player }) => player);
}

/** Names are compared here, as the two databases disagree about case and accents. */
async function* everyone(db: Database) {
  for (let after: string | undefined = ""; after !== undefined; ) {
    const page: { id: string; name: string; created_at: number }[] = await db
      .selectFrom("players")
      .selectAll()
      .where("id", ">", after)
      .orderBy("id")
      .limit(PAGE)
      .execute();
    yield* page;
    after = page.at(-1)?.id;
  }
}

/** Prints the id, first day and name of each player who has `text` in their name, or is at that table. */
export function findPlayers(text: string): Promise<void> {
  const part = fold(text);
  if (!part) throw new OperatorError("Give part of a name, or a table's code or link.");
  return withStore(async ({ db }) => {
    const code = parseCode(text);
    const atTable = new Set(code ? await idsAt(db, code) : []);
    let isFound = false;
    for await (const { id, name, created_at } of everyone(db)) {
      if (!atTable.has(id) && !fold(name).includes(part)) continue;
      isFound = true;
      console.log(`${id}  ${new Date(created_at).toISOString().slice(0, 10)}  ${JSON.stringify(name)}`);
    }
    if (!isFound) throw new OperatorError(`No player's name or table matches ${JSON.stringify(text)}.`);
  });
}
