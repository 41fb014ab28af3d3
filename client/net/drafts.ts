import type { Method } from "../../sdk/http.ts";
import type { DraftUpload } from "../../shared/protocol/drafts.ts";
import type { Identity } from "../../shared/protocol/match.ts";
import { call } from "./http.ts";

/** A player's drafts on the server. */
export interface RemoteDrafts {
  readonly player: string;
  /** `path` is under `/me/drafts`. Throws `Refused`. */
  ask<T>(method: Method, path: string, body?: DraftUpload): Promise<T>;
}

export function remoteDraftsOf({ id, token }: Identity): RemoteDrafts {
  return { player: id, ask: (method, path, body) => call(method, `/me/drafts${path}`, { token, body }) };
}
