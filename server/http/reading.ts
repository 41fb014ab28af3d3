import type { Request } from "express";
import type { Game } from "../../shared/game.ts";
import { Refused, refuse } from "../../shared/refusal.ts";
import { listed } from "../../shared/words.ts";

export function tokenOf(request: Request): string | undefined {
  return request.get("authorization")?.replace(/^Bearer\s+/i, "");
}

export function gameCalled(games: readonly Game[], id: string): Game {
  const game = games.find((each) => each.id === id);
  if (game) return game;
  const known = listed(games.map((each) => `"${each.id}"`));
  throw new Refused(refuse("malformed", `There is no game called "${id}", only ${known}`));
}
