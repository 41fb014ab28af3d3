import { must } from "../../shared/collections.ts";
import { tablesOf } from "../../shared/history.ts";
import type { Action } from "../../shared/protocol.ts";
import type { Match } from "../match/match.ts";

/**
 * Each seat's place in a finished match, from 0: the winners, then the others by how long they lasted.
 * Seats that went out in one action share a place.
 */
export function placesOf(match: Match, actions: readonly Action[]): number[] {
  const { game, seats } = match;
  const last = must(match.table, "table");
  const { winners } = must(game.result(last), "result");

  const tables = tablesOf(game, last.content, actions);
  const scores = seats.map((_, seat) =>
    winners.includes(seat) ? tables.length : tables.findLastIndex((table) => !game.isOut(table, seat)),
  );
  return scores.map((score) => scores.filter((other) => other > score).length);
}
