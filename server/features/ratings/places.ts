import { must } from "../../../shared/util/collections.ts";
import { afterAction, type Match } from "../../match/model/match.ts";
import { actionPages } from "../../match/store/actions.ts";
import { parseAction } from "../../match/store/read-match.ts";
import type { Database } from "../../store/schema.ts";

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
      replayed = afterAction(replayed, parseAction(row));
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
