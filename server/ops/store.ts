import { awaitsRating } from "../features/ratings/store.ts";
import { lastActionAt } from "../match/store/actions.ts";
import type { Database } from "../store/schema.ts";

const PAGE_SIZE = 5_000;

export async function deleteBefore(db: Database, table: "removals" | "closures", time: number) {
  await db.deleteFrom(table).where("at", "<", time).execute();
}

/** Finished matches whose last action is older than `cutoff`, except a campaign's, and those that have yet to change ratings. */
export async function endedBefore(db: Database, cutoff: number, limit: number): Promise<string[]> {
  const rows = await db
    .selectFrom("matches")
    .select("code")
    .where("status", "=", "over")
    .where("campaign", "is", null)
    .where("created_at", "<", cutoff)
    .where(lastActionAt, "<", cutoff)
    .where((match) => match.not(awaitsRating(match)))
    // PostgreSQL takes the order from the index only if the null column is named too.
    .orderBy("campaign")
    .orderBy("created_at")
    .limit(limit)
    .execute();
  return rows.map(({ code }) => code);
}

/** Campaigns in which nobody has chosen, started or played anything since `cutoff`. */
export async function campaignsIdleSince(db: Database, cutoff: number, limit: number): Promise<string[]> {
  const rows = await db
    .selectFrom("campaigns")
    .leftJoin("matches", "matches.code", "campaigns.current_match")
    .select("campaigns.code")
    .where("active_at", "<", cutoff)
    .where(({ fn, eb }) => eb(fn.coalesce(lastActionAt, "active_at"), "<", cutoff))
    .orderBy("active_at")
    .limit(limit)
    .execute();
  return rows.map(({ code }) => code);
}

/** A match's host, its seated players and everyone who has chatted in it. */
export async function participantIds(db: Database, code: string): Promise<string[]> {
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
export async function* allPlayers(db: Database) {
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
