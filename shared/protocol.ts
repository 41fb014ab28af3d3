import type { GameTypes } from "./game.ts";

/*
 * What travels between a client and the server. The validators are in `requests.ts`, apart from these
 * types, so that a page can use the protocol without loading a validator.
 */

export interface Player {
  /** Public. It proves nothing: only the token does. */
  readonly id: string;
  readonly name: string;
}

/** The answer to `POST /api/players`. Later requests send `Authorization: Bearer <token>`. */
export interface Identity extends Player {
  readonly token: string;
}

export interface Seat {
  /** The id of the player who holds it. */
  readonly player: string;
  readonly name: string;
  /** This player's share of the dice. */
  readonly salt: string;
  readonly hasLineup: boolean;
  readonly claims: readonly string[];
  readonly online: boolean;
}

export type MatchStatus = "seating" | "playing" | "over";

/** A room's Schema state, as `room.state.toJSON()` gives it. */
export interface MatchView<G extends GameTypes = GameTypes> {
  readonly code: string;
  readonly game: string;
  readonly status: MatchStatus;
  /** The id of the player who may change the options and start. */
  readonly host: string;
  readonly options: G["options"];
  /** A seat's number is its place in this list, from 0. */
  readonly seats: readonly Seat[];
  readonly spectators: number;
  readonly seedHash: string;
  /** Only once the match is over. */
  readonly seed?: string;
  /** How many actions there have been. Setting up is the first. */
  readonly version: number;
  readonly table?: Omit<G["table"], "content">;
}

/** The events of one accepted intent, or of setting up. */
export interface Action<G extends GameTypes = GameTypes> {
  /** The match's version after it. */
  readonly version: number;
  readonly events: readonly G["event"][];
}

/** Messages from the room. Each arrives before the patch that it explains, or just after the first state. */
export interface RoomMessages<G extends GameTypes = GameTypes> {
  /** At the start, and on joining a match that has started. */
  content: G["content"];
  /** To a seat's own connections only: on joining before the start, and whenever it changes. */
  lineup: { readonly lineup?: G["lineup"] };
  action: Action<G>;
}

export const LOG_PAGE = 60;
