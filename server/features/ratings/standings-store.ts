import {
  LEADERBOARD_SIZE,
  type Leaderboard,
  type SeatRating,
  type Standing,
  TO_QUALIFY,
} from "../../../shared/protocol/ratings.ts";
import { disambiguateNames } from "../../match/model/look-alikes.ts";
import { countRows } from "../../store/queries.ts";
import type { Database } from "../../store/schema.ts";

export async function leaderboardOf(db: Database, game: string): Promise<Leaderboard> {
  const rows = await db
    .selectFrom("ratings")
    .innerJoin("players", "players.id", "ratings.player")
    .select(["player", "name", "game", "shown as rating", "matches"])
    .where("game", "=", game)
    .where("ranked", "=", 1)
    .orderBy("shown", "desc")
    .orderBy("matches", "desc")
    .orderBy("player")
    .limit(LEADERBOARD_SIZE)
    .execute();
  const leaders = disambiguateNames(rows).map(({ player, ...row }) => ({
    id: player,
    ...row,
    rank: rows.findIndex(({ rating }) => rating === row.rating) + 1,
  }));
  return { game, leaders };
}

export async function standingsOf(db: Database, player: string): Promise<Standing[]> {
  const rows = await db
    .selectFrom("ratings")
    .selectAll()
    .where("player", "=", player)
    .orderBy("game")
    .execute();
  return Promise.all(
    rows.map(async ({ game, shown, matches, ranked, days, established_opponents }) => ({
      game,
      rating: shown,
      matches,
      rank: (await countRanked(db, game, ranked ? shown : undefined)) + 1,
      qualifying: ranked
        ? undefined
        : {
            days: Math.min(days, TO_QUALIFY.days),
            opponents: Math.min(established_opponents, TO_QUALIFY.opponents),
          },
    })),
  );
}

/** How many players are on a game's board: all of them, or those above a rating. */
function countRanked(db: Database, game: string, above: number | undefined): Promise<number> {
  const ranked = db.selectFrom("ratings").where((rating) => rating.and({ game, ranked: 1 }));
  return countRows(above === undefined ? ranked : ranked.where("shown", ">", above));
}

/** A match's seats, each with its profile if it still has one, and its change of rating if it had one. */
export async function seatsOf(db: Database, code: string) {
  const rows = await db
    .selectFrom("seats")
    .leftJoin("players", "players.id", "seats.player")
    .leftJoin("rating_changes as change", (join) =>
      join.onRef("change.match", "=", "seats.match").onRef("change.seat", "=", "seats.seat"),
    )
    .select(["seats.seat", "seats.player", "seats.name", "players.id", "before", "after", "note"])
    .where("seats.match", "=", code)
    .orderBy("seats.seat")
    .execute();
  return disambiguateNames(rows).map(({ seat, name, id, before, after, note }) => ({
    seat,
    name,
    player: id ?? undefined,
    note: note ?? undefined,
    rating: before === null || after === null ? undefined : { before, after },
  }));
}

export async function seatRatingsOf(db: Database, code: string): Promise<SeatRating[]> {
  return (await seatsOf(db, code)).flatMap(({ rating, ...seat }) => (rating ? { ...seat, ...rating } : []));
}
