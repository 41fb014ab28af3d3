import type { PastMatch } from "../../../shared/protocol/ratings.ts";
import { must } from "../../../shared/util/collections.ts";
import type { Match } from "./match.ts";

/** How a finished match went for one seat. It is stored with the seat, and shown in the player's history. */
export function outcomeOf({ game, table }: Match, seat: number): PastMatch["outcome"] {
  const { winners, draw, aborted } = must(table && game.result(table), "result");
  if (aborted) return "aborted";
  if (winners.includes(seat)) return "won";
  return draw ? "drawn" : "lost";
}
