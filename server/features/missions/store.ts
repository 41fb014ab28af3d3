import { finishedSeats } from "../../match/store/player-matches.ts";
import type { Database } from "../../store/schema.ts";

/** Years of play for a person. It bounds the work for a program's history. */
const MAX_MATCHES = 5_000;

/** The options and lineups with which a player has won these games' own missions, unless a bot had their seat at the end. */
export function winsOf(db: Database, player: string, games: readonly string[]) {
  const seats = finishedSeats(db, player).select(["match", "lineup", "outcome", "bot"]).limit(MAX_MATCHES);
  return db
    .selectFrom(seats.as("recent"))
    .innerJoin("matches", "matches.code", "recent.match")
    .select(["game", "options", "lineup"])
    .distinct()
    .where("outcome", "=", "won")
    .where("bot", "is", null)
    .where("lineup", "is not", null)
    .$narrowType<{ lineup: string }>()
    .where("pack", "is", null)
    .where("game", "in", games)
    .execute();
}
