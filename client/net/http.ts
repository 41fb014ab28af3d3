import { type Call, callAt, type Method } from "../../sdk/http.ts";
import { type Refusal, Refused } from "../../shared/refusal.ts";

/** Resolves with the answer of this page's own server, or throws `Refused`. */
export function call<T>(method: Method, path: string, sent?: Call): Promise<T> {
  return callAt("", method, path, sent);
}

/** The refusal that an error carries. Any other error is a bug, and is thrown on. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  throw error;
}
