import { SeededDice } from "../../shared/dice.ts";
import type { Game, GameTypes } from "../../shared/game.ts";
import type { Action, MatchStatus } from "../../shared/protocol.ts";

export interface HeldSeat {
  readonly player: string;
  readonly name: string;
  readonly salt: string;
  readonly lineup?: GameTypes["lineup"];
}

/** All there is to a match, its secrets included. It is never changed in place, and never sent. */
export interface Match {
  readonly code: string;
  readonly game: Game;
  readonly host: string;
  readonly options: GameTypes["options"];
  readonly seats: readonly HeldSeat[];
  readonly seed: string;
  /** How many rolls have been taken from the seed. */
  readonly rolls: number;
  readonly version: number;
  /** From the start on. */
  readonly table?: GameTypes["table"];
}

export interface StoredAction extends Action {
  /** Who asked for it, and under what id. Nobody asks for setting up. */
  readonly seat?: number;
  readonly intentId?: string;
}

/** A match as a request would leave it. It counts for nothing until the store has it. */
export interface Change {
  readonly match: Match;
  readonly action?: StoredAction;
}

export function statusOf({ game, table }: Match): MatchStatus {
  if (!table) return "seating";
  return game.result(table) ? "over" : "playing";
}

export function seatOf({ seats }: Match, player: string | undefined): number | undefined {
  const seat = seats.findIndex((held) => held.player === player);
  return seat < 0 ? undefined : seat;
}

export function diceOf({ seed, seats, rolls }: Match): SeededDice {
  const salts = seats.map(({ salt }) => salt);
  return new SeededDice(seed, salts, rolls);
}
