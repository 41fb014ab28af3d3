import { TO_QUALIFY } from "../../../shared/protocol/ratings.ts";
import type { Database } from "../../store/schema.ts";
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
  await db
    .insertInto("ratings")
    .values({ player, game, ...columns })
    .onConflict((conflict) => conflict.columns(["player", "game"]).doUpdateSet(columns))
    .execute();
  for (const [opponent, pairing] of pairings) {
    if (!existing.has(opponent)) continue;
    await db
      .insertInto("pairings")
      .values({ player, game, opponent, ...pairing })
      .onConflict((conflict) => conflict.columns(["player", "game", "opponent"]).doUpdateSet(pairing))
      .execute();
  }
}
