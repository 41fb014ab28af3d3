import type { ReplayFile } from "../../shared/replay/file.ts";
import { call } from "../net/http.ts";

/** With a moment, the link opens there. */
export function replayPath(code: string, moment?: number): string {
  return moment === undefined ? `/r/${code}` : `/r/${code}?at=${moment}`;
}

export function fetchReplay(code: string): Promise<ReplayFile> {
  return call("GET", `/tables/${code}/replay`);
}
