import { sql } from "kysely";
import type { MatchStatus } from "../../../shared/protocol/match.ts";
import { countRows, hasRows } from "../../store/queries.ts";
import type { Database } from "../../store/schema.ts";

/* Queries for the matches of one player. */

/** A player's seats in finished matches, the latest first, in the order of an index. */
export function finishedSeats(db: Database, player: string, { onlyListed = false } = {}) {
  return (
    db
      .selectFrom("seats")
      .where("player", "=", player)
      .where("ended_at", "is not", null)
      // A partial index is used only if its condition is a literal.
      .$if(onlyListed, (query) => query.where("listed", "=", sql.lit(1)))
      .orderBy("ended_at", "desc")
      .orderBy("match")
  );
}

/** A player's seats in matches that have not started or not finished. */
export function unfinishedSeats(db: Database, player: string) {
  return db.selectFrom("seats").where("player", "=", player).where("ended_at", "is", null);
}

export function hostsOrSitsAt(db: Database, player: string, code: string): Promise<boolean> {
  const seats = db.selectFrom("matches").leftJoin("seats", "seats.match", "code").where("code", "=", code);
  return hasRows(seats.where((row) => row.or({ host: player, player })));
}

export function countUnfinishedHostedBy(db: Database, host: string): Promise<number> {
  const hosted = db.selectFrom("matches").where("host", "=", host);
  return countRows(hosted.where("status", "in", ["seating", "playing"]));
}

export function countUnfinishedSeatsOf(db: Database, player: string): Promise<number> {
  return countRows(unfinishedSeats(db, player));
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
