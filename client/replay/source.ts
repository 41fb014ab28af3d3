import type { ReplayFile } from "../../shared/replay/file.ts";
import { call } from "../net/http.ts";
import { recall } from "../storage.ts";

/** With a moment, the link opens there. */
export function replayPath(code: string, moment?: number): string {
  return moment === undefined ? `/r/${code}` : `/r/${code}?at=${moment}`;
}

/** A match that is closed to spectators is shown only to its players. */
export function fetchReplay(code: string): Promise<ReplayFile> {
  return call("GET", `/tables/${code}/replay`, { token: recall("token") });
}
