import { useEffect, useMemo } from "preact/hooks";
import type { GameTypes } from "../../../shared/engine/game.ts";
import { withoutUndone } from "../../../shared/engine/history.ts";
import type { BoardLog } from "../game-view.ts";

/** Fetches the log back to its start, a page at a time. Returns whether it is complete. */
export function useFullLog<G extends GameTypes>(log: BoardLog<G>): boolean {
  const [actions, hasOlder] = [log.actions.value, log.hasOlder.value];
  useEffect(() => {
    if (hasOlder && actions.length > 0) log.loadOlder();
  }, [log, hasOlder, actions]);
  return !hasOlder;
}

/** Every event of the match that was not undone. Undefined while the log is being fetched. */
export function useAllEvents<G extends GameTypes>(log: BoardLog<G>): G["event"][] | undefined {
  const actions = useFullLog(log) ? log.actions.value : undefined;
  return useMemo(() => actions && withoutUndone(actions).flatMap(({ events }) => events), [actions]);
}
