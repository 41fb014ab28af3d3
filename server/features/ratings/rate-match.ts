import type { ExpressionBuilder } from "kysely";
import { must } from "../../../shared/util/collections.ts";
import { applyAction, type Match } from "../../match/model/match.ts";
import { actionPages, lastActionAt } from "../../match/store/actions.ts";
import { parseAction } from "../../match/store/read-match.ts";
import type { Store } from "../../match/store/store.ts";
import type { Database, Schema } from "../../store/schema.ts";
import { lockPlayer } from "../players/store.ts";
import { afterMatch } from "./qualification.ts";
import { careerOf, isNewBoard, pairingsOf, writeContestant } from "./store.ts";

/** For each seat, the last version at which it was still in the match. */
async function lastVersionsIn(db: Database, match: Match): Promise<number[]> {
  const { game, code, version, seats } = match;
  let lasted = seats.map(() => 0);
  let replayed: Match = {
    ...match,
    table: game.emptyTable(must(match.table, "table").content),
    undo: undefined,
  };
  for await (const page of actionPages(db, code, version)) {
    for (const row of page) {
      replayed = applyAction(replayed, parseAction(row));
      const table = must(replayed.table, "table");
      lasted = lasted.map((last, seat) => (game.isOut(table, seat) ? last : row.version));
    }
  }
  return lasted;
}

/**
 * Each seat's place in a finished match, from 0: the winners, then the others by how long they lasted.
 * Seats that went out in one action share a place.
 */
export async function placesOf(db: Database, match: Match): Promise<number[]> {
  const { game, seats, version } = match;
  const { winners } = must(game.result(must(match.table, "table")), "result");
  // With one loser there is nobody to rank them against, so most duels need no replaying.
  const lasted = seats.length - winners.length > 1 ? await lastVersionsIn(db, match) : [];
  const scores = seats.map((_, seat) => (winners.includes(seat) ? version + 1 : (lasted[seat] ?? 0)));
  return scores.map((score) => scores.filter((other) => other > score).length);
}

/** For a query on `matches`: it is rated, has ended, and has changed no rating yet. */
export function awaitsRating(match: ExpressionBuilder<Schema, "matches">) {
  return match.and({ rated: 1, status: "over", ratings_applied: 0 });
}

function awaitingRating(db: Database) {
  return db.selectFrom("matches").select("code").where(awaitsRating);
}

/** Changes the ratings if this match is owed that. Any number of processes may try at once. */
export async function rateMatch({ db, matches }: Store, code: string): Promise<void> {
  if (!(await awaitingRating(db).where("code", "=", code).executeTakeFirst())) return;
  const match = must(await matches.load(code), `match ${code}`);
  const places = await placesOf(db, match);
  await db.transaction().execute((transaction) => record(transaction, match, places));
}

/** The codes of all that are owed, in the order in which they ended. */
export async function unratedMatches(db: Database): Promise<string[]> {
  const rows = await awaitingRating(db).orderBy(lastActionAt).execute();
  return rows.map(({ code }) => code);
}

async function record(db: Database, { code, game, seats }: Match, places: number[]): Promise<void> {
  const players = seats.map(({ player }) => player);
  const existing = await lock(db, players);
  // Only one transaction can turn this flag, so a match counts once.
  const { numUpdatedRows } = await db
    .updateTable("matches")
    .set({ ratings_applied: 1 })
    .where((match) => match.and({ code, ratings_applied: 0 }))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) return;

  const { endedAt } = await db
    .selectFrom("matches")
    .select(lastActionAt.$asScalar().as("endedAt"))
    .where("code", "=", code)
    .executeTakeFirstOrThrow();
  const context = { endedAt, isNewBoard: await isNewBoard(db, game.id, endedAt) };
  const contestants = await Promise.all(
    players.map(async (player, seat) => ({
      player,
      place: must(places[seat], "place"),
      career: await careerOf(db, player, game.id),
      pairings: await pairingsOf(db, player, game.id, players),
    })),
  );
  for (const [seat, own] of contestants.entries()) {
    const result = afterMatch(own, contestants.toSpliced(seat, 1), context);
    const change = { before: own.career.rating.shown, after: result.career.rating.shown, note: result.note };
    await db
      .insertInto("rating_changes")
      .values({ match: code, seat, ...change })
      .execute();
    await writeContestant(db, game.id, result, existing);
  }
}

/** Holds off these players' other matches, and their deletion. Gives those who exist. */
async function lock(db: Database, players: readonly string[]): Promise<Set<string>> {
  const existing = new Set<string>();
  // A fixed order avoids deadlock.
  for (const id of players.toSorted()) if (await lockPlayer(db, id)) existing.add(id);
  return existing;
}
