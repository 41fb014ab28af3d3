import type { Database } from "../store/tables.ts";
import { type Rating, UNRATED } from "./skill.ts";

/** `game` is a game's id. A player with no rated match has the rating that everyone starts from. */
export async function ratingOf(db: Database, player: string, game: string): Promise<Rating> {
  const stored = await db
    .selectFrom("ratings")
    .select(["mu", "sigma", "shown", "matches"])
    .where((rating) => rating.and({ player, game }))
    .executeTakeFirst();
  return stored ?? UNRATED;
}
