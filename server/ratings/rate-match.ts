import type { ExpressionBuilder } from "kysely";
import { must } from "../../shared/collections.ts";
import type { Match } from "../match/match.ts";
import { lastActionAt } from "../store/action-times.ts";
import { lockPlayer } from "../store/players.ts";
import type { Store } from "../store/store.ts";
import type { Database, Tables } from "../store/tables.ts";
import { placesOf } from "./places.ts";
import { ratingOf } from "./ratings.ts";
import { ratingsAfter } from "./skill.ts";

/** For a query on `matches`: it is rated, has ended, and has changed no rating yet. */
export function awaitsRating(match: ExpressionBuilder<Tables, "matches">) {
  const changes = match.selectFrom("rating_changes").select("seat").whereRef("match", "=", "matches.code");
  return match.and([match("rated", "=", 1), match("status", "=", "over"), match.not(match.exists(changes))]);
}

function owed(db: Database) {
  return db.selectFrom("matches").select("code").where(awaitsRating);
}

/** Changes the ratings if this match is owed that. Any number of processes may try at once. */
export async function rateMatch({ db, matches }: Store, code: string): Promise<void> {
  if (!(await owed(db).where("code", "=", code).executeTakeFirst())) return;
  const match = must(await matches.load(code), `match ${code}`);
  const places = placesOf(match, await matches.actions(code, 1));
  await db.transaction().execute((transaction) => record(transaction, match, places));
}

/** The codes of all that are owed, in the order in which they ended. */
export async function unratedMatches(db: Database): Promise<string[]> {
  const rows = await owed(db).orderBy(lastActionAt).execute();
  return rows.map(({ code }) => code);
}

async function record(db: Database, { code, game, seats }: Match, places: number[]): Promise<void> {
  const players = seats.map(({ player }) => player);
  const existing = await lock(db, players);
  const before = await Promise.all(players.map((player) => ratingOf(db, player, game.id)));
  const changes = ratingsAfter(before, places).map((after, seat) => {
    return { seat, player: must(players[seat], "player"), before: must(before[seat], "rating"), after };
  });

  // The key of these rows is what lets a match count only once.
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("rating_changes")
    .values(
      changes.map(({ seat, before, after }) => ({
        match: code,
        seat,
        before: before.shown,
        after: after.shown,
      })),
    )
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (numInsertedOrUpdatedRows === 0n) return;

  for (const { player, after } of changes.filter(({ player }) => existing.has(player))) {
    await db
      .insertInto("ratings")
      .values({ player, game: game.id, ...after })
      .onConflict((conflict) => conflict.columns(["player", "game"]).doUpdateSet(after))
      .execute();
  }
}

/** Holds off these players' other matches, and their deletion. Gives those who exist. */
async function lock(db: Database, players: readonly string[]): Promise<Set<string>> {
  const existing = new Set<string>();
  // A fixed order avoids deadlock.
  for (const id of players.toSorted()) if (await lockPlayer(db, id)) existing.add(id);
  return existing;
}
