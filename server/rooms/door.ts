import { type Refusal, refuse } from "../../shared/engine/refusal.ts";
import { checkWelcome } from "../match/model/guards.ts";
import { type Match, seatOf } from "../match/model/match.ts";
import type { Limits } from "../platform/limits/limits.ts";
import type { Visitor } from "./presence.ts";

export function isSpectator(match: Match, { player }: Visitor): boolean {
  return player !== match.host && seatOf(match, player) === undefined;
}

/** May one more connection join those that are `inside`? Spectators never count against a player. */
export function checkEntry(
  limits: Limits,
  match: Match,
  inside: readonly Visitor[],
  visitor: Visitor,
): Refusal | undefined {
  const unwelcome = checkWelcome(match, visitor.player);
  if (unwelcome) return unwelcome;

  if (!isSpectator(match, visitor)) {
    const most = limits.most("tabsOfSeat");
    return inside.filter(({ player }) => player === visitor.player).length >= most
      ? refuse("too-many", `You have this table open ${most} times, which is the most. Close one of them`)
      : undefined;
  }
  const most = limits.most("spectatorsOfMatch");
  if (inside.filter((other) => isSpectator(match, other)).length >= most)
    return refuse("table-full", `This table has ${most} spectators, which is the most. Try again later`);
  return limits.spectators.of(visitor.address) >= limits.most("spectatorsAtAddress")
    ? refuse("too-many", "Too many pages on your network are watching tables. Close some of them")
    : undefined;
}
