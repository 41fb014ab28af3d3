import { useEffect } from "preact/hooks";
import type { GameTypes } from "../../../shared/engine/game.ts";
import type { BoardLog } from "../game-view.ts";

/** Fetches the log back to an event that `isEnough`, or else to its start, and says whether that is done. */
export function useFullLog<G extends GameTypes>(
  log: BoardLog<G>,
  isEnough?: (event: G["event"]) => boolean,
): boolean {
  const actions = log.actions.value;
  const isDone =
    !log.hasOlder.value || (isEnough !== undefined && actions.some(({ events }) => events.some(isEnough)));
  useEffect(() => {
    if (!isDone && actions.length > 0) log.loadOlder();
  }, [log, isDone, actions]);
  return isDone;
}
