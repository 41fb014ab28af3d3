import type { ExpressionBuilder, Insertable } from "kysely";
import { TO_QUALIFY } from "../../../shared/protocol/ratings.ts";
import { lastActionAt } from "../../match/store/actions.ts";
import { hasRows, upsert } from "../../store/queries.ts";
import type { Database, Schema } from "../../store/schema.ts";
import {
  type Career,
  type Contestant,
  isRanked,
  NEW_BOARD,
  NEW_CAREER,
  type Pairing,
} from "./qualification.ts";
import type { Rating } from "./skill.ts";

/** `game` is a game's id. A player with no rated match has the rating that everyone starts from. */
export async function ratingOf(db: Database, player: string, game: string): Promise<Rating> {
  return (await careerOf(db, player, game)).rating;
}

export async function careerOf(db: Database, player: string, game: string): Promise<Career> {
  const row = await db
    .selectFrom("ratings")
    .selectAll()
    .where((rating) => rating.and({ player, game }))
    .executeTakeFirst();
  if (!row) return NEW_CAREER;
  const { mu, sigma, shown, matches, earned_mu, earned_sigma, days, opponents } = row;
  return {
    rating: { mu, sigma, shown, matches },
    earned: earned_mu === null || earned_sigma === null ? undefined : { mu: earned_mu, sigma: earned_sigma },
    days,
    playedAt: row.played_at,
    opponents,
    establishedOpponents: row.established_opponents,
  };
}

export async function pairingsOf(
  db: Database,
  player: string,
  game: string,
  opponents: readonly string[],
): Promise<Map<string, Pairing>> {
  const rows = await db
    .selectFrom("pairings")
    .select(["opponent", "counted", "since"])
    .where((pairing) => pairing.and({ player, game }))
    .where("opponent", "in", opponents)
    .execute();
  return new Map(rows.map(({ opponent, ...pairing }) => [opponent, pairing]));
}

export async function isNewBoard(db: Database, game: string, now: number): Promise<boolean> {
  const active = await db
    .selectFrom("ratings")
    .select("player")
    .where((rating) => rating.and({ game, ranked: 1 }))
    .where("played_at", ">", now - NEW_BOARD.withinMs)
    .where("days", ">=", TO_QUALIFY.days)
    .limit(NEW_BOARD.players)
    .execute();
  return active.length < NEW_BOARD.players;
}

/** `existing` are the players who still have a profile. */
export async function writeContestant(
  db: Database,
  game: string,
  { player, career, pairings }: Contestant,
  existing: ReadonlySet<string>,
): Promise<void> {
  if (!existing.has(player)) return;
  const columns = {
    ...career.rating,
    ranked: isRanked(career) ? 1 : 0,
    earned_mu: career.earned?.mu ?? null,
    earned_sigma: career.earned?.sigma ?? null,
    days: career.days,
    played_at: career.playedAt,
    opponents: career.opponents,
    established_opponents: career.establishedOpponents,
  } as const;
  await upsert(db, "ratings", ["player", "game"], [{ player, game, ...columns }]);
  const rows = [...pairings]
    .filter(([opponent]) => existing.has(opponent))
    .map(([opponent, pairing]) => ({ player, game, opponent, ...pairing }));
  await upsert(db, "pairings", ["player", "game", "opponent"], rows);
}

/** For a query on `matches`: it is rated, has ended, and has changed no rating yet. */
export function awaitsRating(match: ExpressionBuilder<Schema, "matches">) {
  return match.and({ rated: 1, status: "over", ratings_applied: 0 });
}

function awaitingRating(db: Database) {
  return db.selectFrom("matches").select("code").where(awaitsRating);
}

export function isAwaitingRating(db: Database, code: string): Promise<boolean> {
  return hasRows(awaitingRating(db).where("code", "=", code));
}

/** The codes of the matches that await rating, in the order in which they ended. */
export async function unratedMatches(db: Database): Promise<string[]> {
  const rows = await awaitingRating(db).orderBy(lastActionAt).execute();
  return rows.map(({ code }) => code);
}

/** Resolves with the time that the match ended, or undefined if another transaction has rated it. */
export async function markRated(db: Database, code: string): Promise<number | undefined> {
  // Only one transaction can set this flag, so a match counts once.
  const marked = await db
    .updateTable("matches")
    .set({ ratings_applied: 1 })
    .where((match) => match.and({ code, ratings_applied: 0 }))
    .returning(lastActionAt.$asScalar().as("endedAt"))
    .executeTakeFirst();
  return marked?.endedAt;
}

export async function insertRatingChange(
  db: Database,
  row: Insertable<Schema["rating_changes"]>,
): Promise<void> {
  await db.insertInto("rating_changes").values(row).execute();
}
