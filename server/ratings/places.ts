import { must } from "../../shared/collections.ts";
import { afterAction, type Match, type StoredAction } from "../match/match.ts";

/**
 * Each seat's place in a finished match, from 0: the winners, then the others by how long they lasted.
 * Seats that went out in one action share a place.
 */
export function placesOf(match: Match, actions: readonly StoredAction[]): number[] {
  const { game, seats } = match;
  const last = must(match.table, "table");
  const { winners } = must(game.result(last), "result");

  let lasted = seats.map(() => 0);
  let replayed: Match = { ...match, table: game.emptyTable(last.content), undo: undefined };
  for (const action of actions) {
    replayed = afterAction(replayed, action);
    const table = must(replayed.table, "table");
    lasted = lasted.map((version, seat) => (game.isOut(table, seat) ? version : action.version));
  }

  const scores = lasted.map((version, seat) => (winners.includes(seat) ? Number.POSITIVE_INFINITY : version));
  return scores.map((score) => scores.filter((other) => other > score).length);
}
