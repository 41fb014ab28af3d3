import { callApi, type Method, type RequestOptions } from "../../sdk/http.ts";
import { type Refusal, Refused } from "../../shared/engine/refusal.ts";
import { TIME_HEADER } from "../../shared/protocol/match.ts";
import { setServerTime } from "./server-time.ts";

/** Resolves with the answer of this page's own server, or throws `Refused`. */
export function call<T>(method: Method, path: string, sent?: RequestOptions): Promise<T> {
  const sentAt = performance.now();
  function onHeaders(headers: Headers) {
    const now = Number(headers.get(TIME_HEADER));
    // A proxy's error page has none.
    if (now > 0) setServerTime(now, performance.now() - sentAt);
  }
  return callApi("", method, path, { ...sent, onHeaders });
}

/** The refusal that an error carries. Any other error is a bug, and is thrown on. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  throw error;
}
