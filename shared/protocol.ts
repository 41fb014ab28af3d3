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

/** What the host chooses for a table of any game. */
export interface TableSettings {
  readonly undo: boolean;
}

/** A room's Schema state, as `room.state.toJSON()` gives it. */
export interface MatchView<G extends GameTypes = GameTypes> {
  readonly code: string;
  readonly game: string;
  readonly status: MatchStatus;
  /** The id of the player who may change the options and start. */
  readonly host: string;
  readonly options: G["options"];
  readonly settings: TableSettings;
  /** A seat's number is its place in this list, from 0. */
  readonly seats: readonly Seat[];
  readonly spectators: number;
  readonly seedHash: string;
  /** Only once the match is over. */
  readonly seed?: string;
  /** How many actions there have been. Setting up is the first. */
  readonly version: number;
  readonly table?: Omit<G["table"], "content">;
  /** The seat that may take back the last action. */
  readonly undoSeat?: number;
  /** When the day ends, in milliseconds since 1970, for a match that is played by the day. */
  readonly midnight?: number;
}

/** The events of one accepted intent, or of setting up. */
export interface Action<G extends GameTypes = GameTypes> {
  /** The match's version after it. */
  readonly version: number;
  readonly events: readonly G["event"][];
  /** Who asked for it. Nobody asks for setting up or for midnight. */
  readonly seat?: number;
  /** It has no events, and takes back the latest action that still stands. */
  readonly undo?: true;
}

/** One of the answers to `GET /api/me/matches`. */
export interface MatchSummary {
  readonly code: string;
  readonly game: string;
  readonly status: MatchStatus;
  /** In seat order. */
  readonly players: readonly string[];
  readonly waitingForYou: boolean;
  /** When something last happened, in milliseconds since 1970. */
  readonly activeAt: number;
  readonly midnight?: number;
}

/** Messages from the room. Each arrives before the patch that it explains, or just after the first state. */
export interface RoomMessages<G extends GameTypes = GameTypes> {
  /** At the start, and on joining a match that has started. */
  content: G["content"];
  /** To a seat's own connections only: on joining before the start, and whenever it changes. */
  lineup: { readonly lineup?: G["lineup"] };
  action: Action<G>;
  /** To a player who comes back to a match: its version when they left. */
  seen: { readonly version: number };
}

export const LOG_PAGE = 60;
