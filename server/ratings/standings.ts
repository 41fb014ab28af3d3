import { LEADERBOARD_SIZE, type Leaderboard, type SeatRating, type Standing } from "../../shared/ratings.ts";
import type { Database } from "../store/tables.ts";

export async function leaderboardOf(db: Database, game: string): Promise<Leaderboard> {
  const rows = await db
    .selectFrom("ratings")
    .innerJoin("players", "players.id", "ratings.player")
    .select(["id", "name", "game", "shown as rating", "matches"])
    .where("game", "=", game)
    .orderBy("shown", "desc")
    .orderBy("matches", "desc")
    .orderBy("created_at")
    .limit(LEADERBOARD_SIZE)
    .execute();
  const leaders = rows.map((row) => ({
    ...row,
    rank: rows.findIndex(({ rating }) => rating === row.rating) + 1,
  }));
  return { game, leaders };
}

export async function standingsOf(db: Database, player: string): Promise<Standing[]> {
  const rows = await db
    .selectFrom("ratings")
    .select(({ selectFrom }) => [
      "game",
      "shown as rating",
      "matches",
      selectFrom("ratings as other")
        .select(({ fn }) => fn.countAll<number>().as("count"))
        .whereRef("other.game", "=", "ratings.game")
        .whereRef("other.shown", ">", "ratings.shown")
        .$asScalar()
        .as("ahead"),
    ])
    .where("player", "=", player)
    .orderBy("game")
    .execute();
  return rows.map(({ ahead, ...standing }) => ({ ...standing, rank: ahead + 1 }));
}

/** A match's seats, each with its profile if it still has one, and its change of rating if it had one. */
export async function seatsOf(db: Database, code: string) {
  const rows = await db
    .selectFrom("seats")
    .leftJoin("players", "players.id", "seats.player")
    .leftJoin("rating_changes as change", (join) =>
      join.onRef("change.match", "=", "seats.match").onRef("change.seat", "=", "seats.seat"),
    )
    .select(["seats.seat", "seats.name", "players.id", "before", "after"])
    .where("seats.match", "=", code)
    .orderBy("seats.seat")
    .execute();
  return rows.map(({ seat, name, id, before, after }) => ({
    seat,
    name,
    player: id ?? undefined,
    rating: before === null || after === null ? undefined : { before, after },
  }));
}

export async function seatRatingsOf(db: Database, code: string): Promise<SeatRating[]> {
  return (await seatsOf(db, code)).flatMap(({ rating, ...seat }) => (rating ? { ...seat, ...rating } : []));
}
