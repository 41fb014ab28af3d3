import type { GameTypes } from "../../shared/game.ts";
import { Refused, refuse } from "../../shared/refusal.ts";
import { type Match, seatOf } from "./match.ts";

export function requireSeating(match: Match): void {
  if (match.table) throw new Refused(refuse("already-started", "The match has already started"));
}

export function requireTable({ table }: Match): GameTypes["table"] {
  if (!table) throw new Refused(refuse("not-started", "The match has not started yet"));
  return table;
}

export function requireHost(match: Match, player: string | undefined): void {
  if (match.host !== player) throw new Refused(refuse("not-host", "Only the host can do that"));
}

export function requireSeat(match: Match, player: string | undefined): number {
  const seat = seatOf(match, player);
  if (seat === undefined)
    throw new Refused(refuse("not-seated", "You are watching this table, not playing at it"));
  return seat;
}
