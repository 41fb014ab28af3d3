import { useEffect } from "preact/hooks";
import type { Hive } from "../../../shared/hive/types.ts";
import type { BoardLog } from "../../game-view.ts";

/** Fetches the log back to the start of a day, and says whether that is done. */
export function useLogFrom(log: BoardLog<Hive>, day: number): boolean {
  const actions = log.actions.value;
  const isWhole =
    !log.hasOlder.value ||
    actions.some(({ events }) => events.some((event) => event.type === "dayStarted" && event.day <= day));
  useEffect(() => {
    if (!isWhole && actions.length > 0) log.loadOlder();
  }, [log, isWhole, actions]);
  return isWhole;
}
