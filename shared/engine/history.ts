import type { Action } from "../protocol/match.ts";
import { must } from "../util/collections.ts";
import type { Game, GameTypes } from "./game.ts";
import { applyAll } from "./play.ts";

/** The actions that are still in effect: neither an undo nor undone. */
export function withoutUndone<A extends Pick<Action, "undo">>(actions: readonly A[]): A[] {
  const kept: A[] = [];
  for (const action of actions) {
    if (action.undo) kept.pop();
    else kept.push(action);
  }
  return kept;
}

/** The table after each action of a match, from setting up onwards. */
export function tablesOf<G extends GameTypes>(
  game: Game<G>,
  content: G["content"],
  actions: readonly Action<G>[],
): G["table"][] {
  const kept = [game.emptyTable(content)];
  const latest = () => must(kept.at(-1), "action to take back");
  return actions.map(({ events, undo }) => {
    if (undo) kept.pop();
    else kept.push(applyAll(game, latest(), events));
    return latest();
  });
}
