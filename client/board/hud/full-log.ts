import { useEffect } from "preact/hooks";
import type { GameTypes } from "../../../shared/engine/game.ts";
import type { BoardLog } from "../game-view.ts";

/** Fetches the log back to its start, a page at a time. Returns whether it is complete. */
export function useFullLog<G extends GameTypes>(log: BoardLog<G>, isWanted = true): boolean {
  const [actions, hasOlder] = [log.actions.value, log.hasOlder.value];
  useEffect(() => {
    if (isWanted && hasOlder && actions.length > 0) log.loadOlder();
  }, [log, isWanted, hasOlder, actions]);
  return actions.length > 0 && !hasOlder;
}
