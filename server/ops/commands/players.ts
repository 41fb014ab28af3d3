import { parseCode } from "../../../shared/protocol/codes.ts";
import { OperatorError } from "../../platform/errors.ts";
import type { Database } from "../../store/schema.ts";
import { withStore } from "./stores.ts";

const PAGE_SIZE = 5_000;

function normalize(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}\s]/gu, "")
    .toLowerCase();
}

/** A match's host, its seated players and everyone who has chatted in it. */
async function participantIds(db: Database, code: string): Promise<string[]> {
  const rows = await db
    .selectFrom("matches")
    .select("host as player")
    .where("code", "=", code)
    .union(db.selectFrom("seats").select("player").where("match", "=", code))
    .union(db.selectFrom("chat").select("player").where("match", "=", code))
    .execute();
  return rows.map(({ player }) => player);
}

/** The caller filters by name, as SQLite and PostgreSQL compare case and accents differently. */
async function* allPlayers(db: Database) {
  for (let after: string | undefined = ""; after !== undefined; ) {
    const page: { id: string; name: string; created_at: number }[] = await db
      .selectFrom("players")
      .selectAll()
      .where("id", ">", after)
      .orderBy("id")
      .limit(PAGE_SIZE)
      .execute();
    yield* page;
    after = page.at(-1)?.id;
  }
}

/** Prints the id, first day and name of each player who has `text` in their name, or is in the match of that code. */
export function findPlayers(text: string): Promise<void> {
  const part = normalize(text);
  if (!part) throw new OperatorError("Give part of a name, or a table's code or link.");
  return withStore(async ({ db }) => {
    const code = parseCode(text);
    const participants = new Set(code ? await participantIds(db, code) : []);
    let isFound = false;
    for await (const { id, name, created_at } of allPlayers(db)) {
      if (!participants.has(id) && !normalize(name).includes(part)) continue;
      isFound = true;
      console.log(`${id}  ${new Date(created_at).toISOString().slice(0, 10)}  ${JSON.stringify(name)}`);
    }
    if (!isFound) throw new OperatorError(`No player's name or table matches ${JSON.stringify(text)}.`);
  });
}
