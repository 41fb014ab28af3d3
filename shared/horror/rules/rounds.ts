import { budgetOf, survivorsOf } from "../models.ts";
import type { Model } from "../table.ts";
import type { HorrorPlay } from "../types.ts";
import type { ActionRule } from "./action.ts";
import { winnerOf } from "./escape.ts";
import { playHorde } from "./horde.ts";
import { reinforce } from "./spawning.ts";

function startTurn(play: HorrorPlay, survivor: Model): void {
  play.emit({ type: "turnStarted", model: survivor.id, budget: budgetOf(play.table, survivor) });
}

export function startRound(play: HorrorPlay): void {
  play.emit({ type: "roundStarted", round: play.table.round + 1 });
  const [first] = survivorsOf(play.table);
  if (first) startTurn(play, first);
}

/** Rule 2: on to the next survivor or, after the last, through the Horde to a new round. */
export function passTurn(play: HorrorPlay, from: string): void {
  const { survivors, models } = play.table;
  const later = survivors.slice(survivors.findIndex(({ id }) => id === from) + 1);
  const [next] = later.flatMap(({ id }) => models[id] ?? []);
  if (next) {
    startTurn(play, next);
    return;
  }
  playHorde(play);
  if (winnerOf(play.table)) return;
  reinforce(play);
  startRound(play);
}

export const endTurn: ActionRule<"endTurn"> = {
  rule: 2,
  inHandToHand: true,
  cost: () => 0,
  check: () => undefined,
  resolve: (play, model) => passTurn(play, model.id),
};
