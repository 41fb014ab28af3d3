import { must } from "../util/collections.ts";
import type { Game, GameTypes } from "./game.ts";
import { applyAll } from "./play.ts";

/** The events of one accepted intent, or of setting up. */
export interface Action<G extends GameTypes = GameTypes> {
  /** The match's version after it. */
  readonly version: number;
  readonly events: readonly G["event"][];
  /** Who asked for it. Nobody asks for setting up or for midnight. */
  readonly seat?: number;
  /** It has no events, and takes back the latest action that is still in effect. */
  readonly undo?: true;
  /** The server played it for a seat whose time ran out. */
  readonly timeout?: true;
}

/** A seed that a match under way took when its server was restored from a backup. */
export interface Reseed {
  /** The version of the first action that uses it. */
  readonly from: number;
  readonly seedHash: string;
  /** Only once the match is over. */
  readonly seed?: string;
}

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
