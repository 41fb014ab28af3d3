import type { z } from "zod";
import type { Game, GameTypes } from "../engine/game.ts";
import type { Action, Reseed } from "../engine/history.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import type { ChatMessages } from "./chat.ts";
import type { settingsValidator } from "./requests.ts";

/*
 * What travels between a client and the server. The validators are in `requests.ts`, apart from these
 * types, so that a page can use the protocol without loading a validator.
 */

export type { Action };

/** It goes up only for a change that an older client could misread. Additions leave it alone. */
export const PROTOCOL_VERSION = 2;

/** On every answer under `/api`: the server's clock as the request came in, in milliseconds since 1970. */
export const TIME_HEADER = "Holdout-Time";

/** The answer to `GET /api/server`. */
export interface ServerInfo {
  readonly protocol: number;
  /** What links for other people should start with, if the operator has set it. */
  readonly publicOrigin?: string | undefined;
  /** Where other computers on the server's network can reach it. Only for a direct request to `localhost`. */
  readonly networkOrigin?: string | undefined;
}

export interface Player {
  /** Public. Only the token authenticates the player. */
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
  /** This player's random input to the dice. It is empty in a seat that is held for a player who has yet to `sit`. */
  readonly salt: string;
  readonly hasLineup: boolean;
  readonly claims: readonly string[];
  readonly online: boolean;
  /** Bringing a lineup makes a seat ready. A change of options or settings by the host undoes that. */
  readonly ready: boolean;
  /** What is left of its reserve, in milliseconds, as it stood when its last turn ended. */
  readonly reserve: number;
  /** How many of its turns in a row have run out. From `TIMEOUTS_TO_DROP` on, the others may replace it. */
  readonly timeouts: number;
  readonly wantsPause: boolean;
  /** The level of the bot that plays it, if one does. `name` then says so too. */
  readonly bot?: string;
  /** Whether that bot only stands in for the seat's player. */
  readonly standIn: boolean;
  /** In a match from a queue: it has yet to play, so it has no reserve, and its leaving may abort the match. */
  readonly unplayed: boolean;
  /** Whether the match was aborted because this seat left it, or never came. */
  readonly causedAbort: boolean;
  /** Once the match is over: why this seat may not offer a rematch, if so. */
  readonly rematchRefusal?: string;
}

export const TIMEOUTS_TO_DROP = 2;

/** A spectator who has given a name. */
export interface Watcher {
  readonly player: string;
  readonly name: string;
  /** Whether they have asked to play. */
  readonly volunteers: boolean;
}

/** What teammates have told a bot. */
export interface Orders {
  /** One of the game's `botOrders`. */
  readonly order?: string;
  /** Whether it acts without waiting for the people who act in the same turn. */
  readonly goesFirst?: boolean;
}

export type OrdersBySeat = Readonly<Record<number, Orders>>;

/** The clock of a seat that is waited for. Times are in milliseconds since 1970, by the server's clock. */
export interface SeatClock {
  readonly seat: number;
  /** When the turn's own time is up, and the reserve starts to go. */
  readonly reserveFrom: number;
  readonly runsOutAt: number;
}

/** The turn that is being timed. Its own fields are those of the clock that runs out first. */
interface TurnClock extends SeatClock {
  /** Every clock that is running, the first to run out first. */
  readonly seats: readonly SeatClock[];
}

export type MatchStatus = "seating" | "playing" | "over";

/** What the host chooses for a match of any game. */
export type TableSettings = Readonly<z.output<typeof settingsValidator>>;

const CLOSE_REASONS = {
  unused: "The table was left unused for too long",
  "player-deleted": "A player at the table deleted their profile",
  "player-removed": "Whoever runs the server removed a player at the table",
  removed: "Whoever runs the server removed the table",
  old: "The match ended longer ago than this server keeps matches",
  declined: "The rematch was declined",
  withdrawn: "The offer of a rematch was withdrawn",
  lapsed: "The offer of a rematch lapsed without an answer",
  abandoned: "The offer of a rematch lapsed, as the player who made it had left",
  left: "The rematch is off, as a player left before its start",
  queued: "The rematch is off, as a player went to a match from the queue",
};

/** Why a match was deleted. */
export type CloseReason = keyof typeof CLOSE_REASONS;

export interface ClosedRefusal extends Refusal {
  readonly closed: CloseReason;
}

export function closedRefusal(closed: CloseReason): ClosedRefusal {
  return { ...refuse("unknown-table", CLOSE_REASONS[closed]), closed };
}

/** The latest offer of a rematch, as the finished match shows it. Seats are those of the finished match. */
export interface RematchOffer {
  /** It is `open` until everyone has answered. Once it is off, this says why. */
  readonly status: "open" | "agreed" | "started" | CloseReason;
  /** The seat that made it, if that is known. */
  readonly by?: number | undefined;
  /** The seats that have yet to answer. */
  readonly invited: readonly number[];
  /** The seats whose players it goes on without. */
  readonly out: readonly number[];
}

/** Whether a match is played over days, by the game's own pace or by the clock. */
export function isDaily(match: {
  game: Game;
  options: GameTypes["options"];
  settings: TableSettings;
}): boolean {
  return match.game.isDaily(match.options) || match.settings.clock === "day";
}

/** A room's Schema state, as `room.state.toJSON()` gives it. */
export interface MatchView<G extends GameTypes = GameTypes> {
  readonly code: string;
  readonly game: string;
  readonly status: MatchStatus;
  /** The id of the player who may change the options and start. It is empty in a match made by a queue. */
  readonly host: string;
  readonly options: G["options"];
  readonly settings: TableSettings;
  /** A seat's number is its place in this list, from 0. */
  readonly seats: readonly Seat[];
  /** How many watch, with a name or without. */
  readonly spectators: number;
  readonly watchers: readonly Watcher[];
  /** It turns false if the match is aborted. */
  readonly rated: boolean;
  /** The id of the queue that made the match. */
  readonly queue?: string;
  /** When a match with no host starts, whoever has yet to choose. */
  readonly startsAt?: number;
  /** While a matched player has yet to connect: when the match is aborted if they still have not. */
  readonly abortsAt?: number;
  readonly clock?: TurnClock;
  /** In a pause or an outage `clock`, `startsAt` and `abortsAt` are frozen at this time. */
  readonly clocksStoppedAt?: number;
  /** After an outage they wait for players to reconnect, until this time. They allow for the wait already. */
  readonly clocksResumeAt?: number;
  readonly paused: boolean;
  /** The code of the rematch, while an offer stands. Spectators get only a public one. */
  readonly rematch?: string;
  readonly offer?: RematchOffer;
  /** Whether this match follows another. It starts by itself, once its players have accepted and are ready. */
  readonly isRematch: boolean;
  /** At a rematch, the ids of the players who have yet to accept it. */
  readonly invited: readonly string[];
  /** Whether a campaign made it. Such a match has no rematch. */
  readonly inCampaign: boolean;
  /** The id of the published pack that it plays, which `GET /api/tables/:code/pack` gives. */
  readonly pack?: string;
  readonly seedHash: string;
  /** Only once the match is over. */
  readonly seed?: string;
  /** The seeds that followed that one, oldest first. */
  readonly reseeds: readonly Reseed[];
  /** How many actions there have been. Setting up is the first. */
  readonly version: number;
  readonly table?: Omit<G["table"], "content">;
  /** The seat that may take back the last action. */
  readonly undoSeat?: number;
  /** When the day ends, in milliseconds since 1970, for a match that is played by the day. */
  readonly midnight?: number;
}

/** One of the answers to `GET /api/me/matches`. */
export interface MatchSummary {
  readonly code: string;
  readonly game: string;
  readonly status: MatchStatus;
  /** In seat order. */
  readonly players: readonly string[];
  readonly waitingForYou: boolean;
  /** It is over because a player left before playing. */
  readonly aborted?: true;
  /** The code of a finished match's latest rematch, which may have been deleted since. */
  readonly rematch?: string;
  /** A rematch is on offer, and waits for this player's answer or only for that of others. */
  readonly rematchAwaits?: "you" | "others";
  /** The code of the campaign that it is a match of, if the player is a member. */
  readonly campaign?: string;
  /** When something last happened, in milliseconds since 1970. */
  readonly activeAt: number;
  /** The number of the game's day, in a match under way that is played over days. */
  readonly day?: number;
  readonly midnight?: number;
}

/** Messages from the room. Each arrives before the patch that it explains, or just after the first state. */
export interface RoomMessages<G extends GameTypes = GameTypes> extends ChatMessages {
  /** On joining: the server's clock, in milliseconds since 1970. */
  time: { readonly now: number };
  /** When the store stops or starts taking writes, and on joining while it takes none. */
  store: { readonly isUsable: boolean };
  /** Just before the room closes this connection, as its player may no longer be in the match. */
  turnedAway: Refusal;
  /** At the start, and on joining a match that has started. */
  content: G["content"];
  /** To a seat's own connections only: on joining before the start, and whenever it changes. */
  lineup: { readonly lineup?: G["lineup"] };
  action: Action<G>;
  /** To a seat's teammates: what it is about to do, or no longer. It lapses when the seat acts or leaves, and with the turn. */
  planned: { readonly seat: number; readonly intent?: G["intent"] };
  /** To a team: the orders of each of its bots that has any. Sent when they change, and on joining if there are some. */
  orders: OrdersBySeat;
  /** To a player who comes back to a match: its version when they left. */
  seen: { readonly version: number };
}

export const LOG_PAGE = 60;
