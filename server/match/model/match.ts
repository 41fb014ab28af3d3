import type { BotInput } from "../../../shared/engine/bot.ts";
import { hashSeed, SeededDice } from "../../../shared/engine/dice.ts";
import type { Game, GameTypes, Turn } from "../../../shared/engine/game.ts";
import { applyAll } from "../../../shared/engine/play.ts";
import type {
  Action,
  CloseReason,
  MatchStatus,
  MatchView,
  Player,
  TableSettings,
} from "../../../shared/protocol/match.ts";
import { must } from "../../../shared/util/collections.ts";
import { type Usage, usageAfter } from "./usage.ts";

type Table = GameTypes["table"];

export interface MatchSeat {
  readonly player: string;
  readonly name: string;
  readonly salt: string;
  readonly lineup?: GameTypes["lineup"];
  readonly ready: boolean;
  /** In milliseconds. */
  readonly reserveSpent: number;
  readonly timeouts: number;
  readonly wantsPause: boolean;
  /** The level of the bot that plays it: its own, or one that stands in for its player. */
  readonly bot?: string;
}

/** How the id of a bot with a seat of its own begins. No person's can. */
export const BOT_ID_PREFIX = "bot:";

/** What has been settled at a table, outside the game. Times are in service time: see `ServiceTime`. */
export interface MatchMetadata {
  /** The players that the host has sent away. */
  readonly barred: readonly string[];
  readonly rated: boolean;
  readonly startsItself: boolean;
  /** The id of the queue that made the table. */
  readonly queue?: string;
  /** At a queue's table, from the start on: the seats that have yet to really play. */
  readonly unplayed?: readonly number[];
  /** Once the match has been aborted: the seats that caused it. */
  readonly leavers?: readonly number[];
  /** The node of a cluster whose room had it last. */
  readonly node?: string;
  /** Whose share of thinking time its bots use: see `withBotShare`. */
  readonly botShare?: string;
  /** The node whose failovers are given back to the clocks, and how much of its total has been. */
  readonly credited?: { readonly node: string; readonly missed: number };
  readonly emptySince?: number;
  /** The turn that is being timed. */
  readonly turn?: Turn & { readonly since: number };
  readonly pausedAt?: number;
  /** In a daily match, a copy of `Game.dayOf`, so that a list can show it without opening the match. */
  readonly day?: number;
  /** The code of the latest rematch, whose table may have closed since. */
  readonly rematch?: string;
  /** The seat that made each offer of a rematch, oldest first. */
  readonly offeredBy?: readonly number[];
  /** At a rematch: the code of the finished match. */
  readonly rematchOf?: string;
  /** At a rematch of two or more people: those who have yet to accept it. */
  readonly invited?: readonly string[];
  /** The latest that was meant for bots, and for how many more turns each seat heeds it. */
  readonly ping?: { readonly at: BotInput["ping"]; readonly turnsLeft: readonly number[] };
}

export const INITIAL_METADATA: MatchMetadata = { barred: [], rated: false, startsItself: false };

/** The host of a table that a queue made. */
export const NO_HOST = "";

export type DeadlineKind =
  | "midnight"
  | "reminder"
  | "turn"
  | "bot"
  | "arrival"
  | "muster"
  | "handover"
  | "lapse"
  | "askerAway"
  | "expiry";

/** All there is to a match, its secrets included. It is never changed in place, and never sent. */
export interface Match {
  readonly code: string;
  readonly game: Game;
  readonly host: string;
  readonly options: GameTypes["options"];
  readonly settings: TableSettings;
  readonly seats: readonly MatchSeat[];
  readonly metadata: MatchMetadata;
  /** When each falls due: in service time, but for `CALENDAR_KINDS`. */
  readonly deadlines: Readonly<Partial<Record<DeadlineKind, number>>>;
  readonly seed: string;
  /** The seeds that restores have put in its place, oldest first, each from the action with that version. */
  readonly reseeds: readonly { readonly from: number; readonly seed: string }[];
  /** The store's own count, which guards all but the actions. */
  readonly revision: number;

  /** How many rolls have been taken from the seed. */
  readonly rolls: number;
  readonly version: number;
  /** From the start on. */
  readonly table?: Table;
  /** The tables that a seat may go back to, the latest last. */
  readonly undo?: { readonly seat: number; readonly tables: readonly Table[] };
  readonly usage?: Usage;
}

export interface StoredAction extends Omit<Action, "undo" | "timeout"> {
  /** Whether it may be taken back is settled as it is played, so that it holds under later rules. */
  readonly kind: "final" | "undoable" | "undo" | "timeout";
  /** The match's count of rolls after it. */
  readonly rolls: number;
  readonly intentId?: string;
}

/** A match as a request would leave it. It counts for nothing until the store has it. */
export interface Change {
  readonly match: Match;
  readonly action?: StoredAction;
  /** The deadline that brought it about. */
  readonly fired?: DeadlineKind;
  /** Why the table is to be deleted. It is `unknown` for one that is gone already, and left no reason. */
  readonly closed?: CloseReason | "unknown";
  /** Those whom a queue seats by it. */
  readonly matched?: readonly Entrant[];
}

/** A player who has queued, and how often a queue had seated them by then. */
export interface Entrant {
  readonly player: string;
  readonly matchings: number;
}

/** The one way forward, both in play and from the store. In play, the table that results is known already. */
export function applyAction(match: Match, action: StoredAction, known?: Table): Match {
  const { version, rolls, kind, seat } = action;
  const earlier = seat !== undefined && match.undo?.seat === seat ? match.undo.tables : [];
  const moved = (table: Table, tables: readonly Table[]): Match => {
    return {
      ...match,
      version,
      rolls,
      table,
      undo: seat !== undefined && tables.length > 0 ? { seat, tables } : undefined,
      usage: usageAfter(match, action, table),
    };
  };
  if (kind === "undo") return moved(must(earlier.at(-1), "table to go back to"), earlier.slice(0, -1));
  const before = () => must(match.table, "table");
  return moved(
    known ?? applyAll(match.game, before(), action.events),
    kind === "undoable" ? [...earlier, before()] : [],
  );
}

export function publicAction({ version, events, seat, kind }: StoredAction): Action {
  if (seat === undefined) return { version, events };
  if (kind === "undo") return { version, events, seat, undo: true };
  return kind === "timeout" ? { version, events, seat, timeout: true } : { version, events, seat };
}

export function statusOf({ game, table }: Match): MatchStatus {
  if (!table) return "seating";
  return game.result(table) ? "over" : "playing";
}

/** True of most changes, which take a fast path through the store and the room. */
export function isOnlyAnAction(match: Match, before: Match): boolean {
  return (
    match.host === before.host &&
    match.options === before.options &&
    match.settings === before.settings &&
    match.seats === before.seats &&
    match.metadata === before.metadata &&
    match.deadlines === before.deadlines &&
    statusOf(match) === statusOf(before)
  );
}

export function seatOf({ seats }: Match, player: string | undefined): number | undefined {
  const seat = seats.findIndex((held) => held.player === player);
  return seat < 0 ? undefined : seat;
}

/** What anyone may know of the seeds: their hashes, and the seeds themselves once the match is over. */
export function publicSeeds(match: Match): Pick<MatchView, "seedHash" | "seed" | "reseeds"> {
  const isOver = statusOf(match) === "over";
  const shown = (seed: string) => ({ seedHash: hashSeed(seed), seed: isOver ? seed : undefined });
  return { ...shown(match.seed), reseeds: match.reseeds.map(({ from, seed }) => ({ from, ...shown(seed) })) };
}

export function diceOf({ seed, reseeds, seats, rolls }: Match): SeededDice {
  const salts = seats.map(({ salt }) => salt);
  return new SeededDice(reseeds.at(-1)?.seed ?? seed, salts, rolls, reseeds.length > 0);
}

export function newSeat({ id: player, name }: Player, salt: string): MatchSeat {
  return { player, name, salt, ready: false, reserveSpent: 0, timeouts: 0, wantsPause: false };
}

export function isHumanSeat({ player }: MatchSeat): boolean {
  return !player.startsWith(BOT_ID_PREFIX);
}

/** The ids of the seated players who are not bots. */
export function humanPlayers({ seats }: Match): string[] {
  return seats.filter(isHumanSeat).map(({ player }) => player);
}

export function isInvited({ metadata: affairs }: Match, player: string | undefined): boolean {
  return affairs.invited?.some((each) => each === player) ?? false;
}

/** Whether it is a rematch that someone has yet to accept. */
export function isOffer({ metadata: affairs }: Match): boolean {
  return Boolean(affairs.invited?.length);
}

/** Whether strangers may find it. */
export function isListed(match: Match): boolean {
  return match.settings.listed && !isOffer(match);
}

/** Whether others act for it: its bot, or the server when its time runs out. */
export function isAway({ bot, timeouts }: MatchSeat): boolean {
  return bot !== undefined || timeouts > 0;
}

export function lineupsOf(seats: readonly MatchSeat[]): GameTypes["lineup"][] {
  return seats.map(({ lineup }) => lineup).filter((lineup) => lineup !== undefined);
}

/** By seat. A player is ready with a lineup that was there before them as soon as they sit. */
export function withLineups(match: Match, lineups: readonly GameTypes["lineup"][]): Match {
  return { ...match, seats: match.seats.map((held, seat) => ({ ...held, lineup: lineups[seat] })) };
}

export function changeSeat(match: Match, seat: number, change: Partial<MatchSeat>): Match {
  return {
    ...match,
    seats: match.seats.map((held, index) => (index === seat ? { ...held, ...change } : held)),
  };
}

export function changeMetadata(match: Match, change: Partial<MatchMetadata>): Match {
  return { ...match, metadata: { ...match.metadata, ...change } };
}
