import type { Request } from "express";
import type { Player } from "../../shared/protocol.ts";
import { Refused } from "../../shared/refusal.ts";
import { readCode } from "../../shared/table-code.ts";
import { NO_SUCH_TABLE } from "../match/guards.ts";
import { authenticate } from "../players/players.ts";
import type { Store } from "../store/store.ts";

export function tokenOf(request: Request): string | undefined {
  return request.get("authorization")?.replace(/^Bearer\s+/i, "");
}

export function playerOf(store: Store, request: Request): Promise<Player> {
  return authenticate(store, tokenOf(request));
}

/** The player behind a request that may also come from someone with no name. */
export async function visitorOf(store: Store, request: Request): Promise<Player | undefined> {
  return tokenOf(request) === undefined ? undefined : playerOf(store, request);
}

export function codeIn(typed: string): string {
  const code = readCode(typed);
  if (!code) throw new Refused(NO_SUCH_TABLE);
  return code;
}

export async function storedCodeIn(store: Store, typed: string): Promise<string> {
  const code = codeIn(typed);
  if (!(await store.matches.has(code))) throw new Refused(NO_SUCH_TABLE);
  return code;
}
