import { must } from "../../../shared/util/collections.ts";
import { applyAction, type Match } from "../../match/model/match.ts";
import { actionPages } from "../../match/store/actions.ts";
import type { Store } from "../../match/store/match-store.ts";
import { parseAction } from "../../match/store/read-match.ts";
import type { Database } from "../../store/schema.ts";
import { lockPlayer } from "../players/store.ts";
import { afterMatch } from "./qualification.ts";
import {
  careerOf,
  insertRatingChange,
  isAwaitingRating,
  isNewBoard,
  markRated,
  pairingsOf,
  writeContestant,
} from "./store.ts";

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
async function placesOf(db: Database, match: Match): Promise<number[]> {
  const { game, seats, version } = match;
  const { winners } = must(game.result(must(match.table, "table")), "result");
  // With one loser there is nobody to rank them against, so most duels need no replaying.
  const lasted = seats.length - winners.length > 1 ? await lastVersionsIn(db, match) : [];
  const scores = seats.map((_, seat) => (winners.includes(seat) ? version + 1 : (lasted[seat] ?? 0)));
  return scores.map((score) => scores.filter((other) => other > score).length);
}

/** Rates this match if it awaits rating. Any number of processes may try at once. */
export async function rateMatch({ db, matches }: Store, code: string): Promise<void> {
  if (!(await isAwaitingRating(db, code))) return;
  const match = must(await matches.load(code), `match ${code}`);
  const places = await placesOf(db, match);
  await db.transaction().execute((transaction) => record(transaction, match, places));
}

async function record(db: Database, { code, game, seats }: Match, places: number[]): Promise<void> {
  const players = seats.map(({ player }) => player);
  const existing = await lock(db, players);
  const endedAt = await markRated(db, code);
  if (endedAt === undefined) return;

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
    await insertRatingChange(db, { match: code, seat, ...change });
    await writeContestant(db, game.id, result, existing);
  }
}

/** Locks these players against other ratings and deletion. Resolves with those who exist. */
async function lock(db: Database, players: readonly string[]): Promise<Set<string>> {
  const existing = new Set<string>();
  // A fixed order avoids deadlock.
  for (const id of players.toSorted()) if (await lockPlayer(db, id)) existing.add(id);
  return existing;
}
