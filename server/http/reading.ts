import type { Request } from "express";
import type { Game } from "../../shared/game.ts";
import type { Player } from "../../shared/protocol.ts";
import { Refused, refuse } from "../../shared/refusal.ts";
import { readCode } from "../../shared/table-code.ts";
import { listed } from "../../shared/words.ts";
import { NO_SUCH_TABLE } from "../match/guards.ts";
import { authenticate } from "../players/players.ts";
import type { Store } from "../store/store.ts";

export function tokenOf(request: Request): string | undefined {
  return request.get("authorization")?.replace(/^Bearer\s+/i, "");
}

export function gameCalled(games: readonly Game[], id: string): Game {
  const game = games.find((each) => each.id === id);
  if (game) return game;
  const known = listed(games.map((each) => `"${each.id}"`));
  throw new Refused(refuse("malformed", `There is no game called "${id}", only ${known}`));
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
