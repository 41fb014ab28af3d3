import type { Hive } from "../../../shared/hive/types.ts";
import { useLogBack } from "../../board/hud/log-back.ts";
import type { BoardLog } from "../../game-view.ts";

/** Fetches the log back to the start of a day, and says whether that is done. */
export function useLogFrom(log: BoardLog<Hive>, day: number): boolean {
  return useLogBack(log, (event) => event.type === "dayStarted" && event.day <= day);
}
