import type { Request } from "express";
import type { Game } from "../../shared/game.ts";
import type { Player } from "../../shared/protocol.ts";
import { QUEUES, type Queue } from "../../shared/queue.ts";
import { noSuch, Refused } from "../../shared/refusal.ts";
import { readCode } from "../../shared/table-code.ts";
import { NO_SUCH_TABLE } from "../match/guards.ts";
import { authenticate } from "../players/players.ts";
import type { Store } from "../store/store.ts";

export function tokenOf(request: Request): string | undefined {
  return request.get("authorization")?.replace(/^Bearer\s+/i, "");
}

export function gameCalled(games: readonly Game[], id: string): Game {
  return called("game", games, id);
}

export function queueCalled(id: string): Queue {
  return called("queue", QUEUES, id);
}

function called<T extends { readonly id: string }>(what: string, known: readonly T[], id: string): T {
  const ids = known.map((each) => each.id);
  const found = known[ids.indexOf(id)];
  if (found) return found;
  throw noSuch(what, id, ids);
}

/** The player behind a request that may also come from someone with no name. */
export async function visitorOf(store: Store, request: Request): Promise<Player | undefined> {
  const token = tokenOf(request);
  return token === undefined ? undefined : authenticate(store, token);
}

export function codeIn(typed: string): string {
  const code = readCode(typed);
  if (!code) throw new Refused(NO_SUCH_TABLE);
  return code;
}
