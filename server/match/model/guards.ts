import type { GameTypes } from "../../../shared/engine/game.ts";
import { type Refusal, Refused, refuse } from "../../../shared/engine/refusal.ts";
import { closedRefusal } from "../../../shared/protocol/match.ts";
import { type Change, isInCampaign, type Match, seatOf, statusOf } from "./match.ts";

export const NO_SUCH_MATCH = refuse("unknown-table", "There is no table with that code");

/** Rethrows any error but that for a match which has closed meanwhile. */
export function ignoreClosed(error: unknown): void {
  if (!(error instanceof Refused && error.refusal.code === "unknown-table")) throw error;
}

/** The refusal for a match that is not in the store. */
export function refusalForClosed(closed: Change["closed"]): Refusal {
  return closed === undefined || closed === "unknown" ? NO_SUCH_MATCH : closedRefusal(closed);
}

/** Why this player, or an anonymous visitor, may not join the match's room, if so. */
export function checkAccess(match: Match, player: string | undefined): Refusal | undefined {
  if (player && match.metadata.barred.includes(player))
    return refuse("removed", "The host has removed you from this table");
  const isClosed = !match.settings.spectators && statusOf(match) === "playing";
  const belongs = player === match.host || seatOf(match, player) !== undefined;
  return isClosed && !belongs
    ? refuse("no-spectators", "The host has closed this match to spectators")
    : undefined;
}

export function requireSeating(match: Match): void {
  if (match.table) throw new Refused(refuse("already-started", "The match has already started"));
}

export function requireTable({ table }: Match): GameTypes["table"] {
  if (!table) throw new Refused(refuse("not-started", "The match has not started yet"));
  return table;
}

export function requirePlaying(match: Match): GameTypes["table"] {
  if (statusOf(match) === "over") throw new Refused(refuse("match-over", "The match is over"));
  return requireTable(match);
}

export function requireHost(match: Match, player: string | undefined): void {
  if (match.host !== player) throw new Refused(refuse("not-host", "Only the host can do that"));
}

/** For requests about another player, such as `drop`. A player who has only lost their models may still make them. */
export function requireUnresignedSeat(match: Match, player: string | undefined): number {
  const seat = requireSeat(match, player);
  if (match.game.hasResigned?.(requireTable(match), seat))
    throw new Refused(refuse("not-seated", "You have left this match, and can only watch it"));
  return seat;
}

/** For requests that keep a match moving. A campaign waits for its match, so there those who have resigned may make them too. */
export function requireWaitingSeat(match: Match, player: string | undefined): number {
  return isInCampaign(match) ? requireSeat(match, player) : requireUnresignedSeat(match, player);
}

export function requireSeat(match: Match, player: string | undefined): number {
  const seat = seatOf(match, player);
  if (seat === undefined)
    throw new Refused(refuse("not-seated", "You are watching this table, not playing at it"));
  return seat;
}
