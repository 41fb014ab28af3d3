import type { MatchStatus } from "../../../shared/protocol/match.ts";
import type { Database } from "../../store/schema.ts";
import { unfinishedSeats } from "./results.ts";

/* Queries for the matches of one player. */

export async function hostsOrSitsAt(db: Database, player: string, code: string): Promise<boolean> {
  const found = await db
    .selectFrom("matches")
    .leftJoin("seats", "seats.match", "matches.code")
    .select("code")
    .where("code", "=", code)
    .where((row) => row.or({ host: player, player }))
    .executeTakeFirst();
  return found !== undefined;
}

export async function countUnfinishedHostedBy(db: Database, host: string): Promise<number> {
  const { unfinished } = await db
    .selectFrom("matches")
    .select(({ fn }) => fn.countAll<number>().as("unfinished"))
    .where("host", "=", host)
    .where("status", "in", ["seating", "playing"])
    .executeTakeFirstOrThrow();
  return unfinished;
}

export async function countUnfinishedSeatsOf(db: Database, player: string): Promise<number> {
  const { seats } = await unfinishedSeats(db, player)
    .select(({ fn }) => fn.countAll<number>().as("seats"))
    .executeTakeFirstOrThrow();
  return seats;
}

/** The codes of the player's matches, except daily ones. */
export async function liveMatchesOf(
  db: Database,
  player: string,
  statuses: MatchStatus[],
): Promise<string[]> {
  const rows = await unfinishedSeats(db, player)
    .innerJoin("matches", "matches.code", "seats.match")
    .select("code")
    .where("status", "in", statuses)
    .where("daily", "=", 0)
    .execute();
  return rows.map(({ code }) => code);
}

/** The codes of all matches in which the player has hosted, sat or spoken. */
export async function matchesInvolving(db: Database, player: string): Promise<string[]> {
  const rows = await db
    .selectFrom("matches")
    .select("code")
    .where("host", "=", player)
    .union(db.selectFrom("seats").select("match as code").where("player", "=", player))
    .union(db.selectFrom("chat").select("match as code").where("player", "=", player))
    .execute();
  return rows.map(({ code }) => code);
}
