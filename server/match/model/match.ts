import type { BotInput } from "../../../shared/engine/bot.ts";
import { hashSeed, SeededDice } from "../../../shared/engine/dice.ts";
import type { Game, GameTypes } from "../../../shared/engine/game.ts";
import { applyAll } from "../../../shared/engine/play.ts";
import type {
  Action,
  CloseReason,
  MatchStatus,
  MatchView,
  OrdersBySeat,
  Player,
  TableSettings,
} from "../../../shared/protocol/match.ts";
import type { PastMatch } from "../../../shared/protocol/ratings.ts";
import { must } from "../../../shared/util/collections.ts";
import { type ActionKind, NO_USAGE, type Usage, usageAfter } from "./usage.ts";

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

/** For a bot with a seat of its own. No player's id can start with it. */
export const BOT_ID_PREFIX = "bot:";

/** One seat's clock for the turn with that key. */
export interface StoredClock {
  readonly seat: number;
  readonly key: string;
  readonly since: number;
  /** Added to the turn's time: see `Change.unseenMs`. */
  readonly grace?: number;
  /** The seat is not waited for just now, and so cannot run out of time. */
  readonly isIdle?: boolean;
  /** The overtime that has been taken from its reserve already. */
  readonly paid?: number;
  /** Since when another turn has interrupted this one. */
  readonly suspendedAt?: number;
}

/**
 * The state of a match outside its game, stored as JSON in the column `affairs`. Times are in service time: see
 * `ServiceTime`. A new optional field needs no migration, but a required one does.
 */
export interface MatchMetadata {
  /** The players that the host has kicked. */
  readonly barred: readonly string[];
  readonly rated: boolean;
  /** Whether it starts as soon as everyone is ready, without the host. */
  readonly startsItself: boolean;
  /** The id of the queue that made it. */
  readonly queue?: string;
  /** The code of the campaign that made it. It lets anyone join, so only members are told it. */
  readonly campaign?: string;
  /** The id of the published version that `Match.game` is played from. */
  readonly pack?: string;
  /** In a queue's match, from the start on: the seats that have made no move that `aborting.isPlay` counts. */
  readonly unplayed?: readonly number[];
  /** Once the match has been aborted: the seats that caused it. */
  readonly leavers?: readonly number[];
  /** The cluster node whose room claimed it last. */
  readonly node?: string;
  /** The group that its bots' thinking time is charged to: see `withBotShare`. */
  readonly botShare?: string;
  /** The node whose failover time is credited to the clocks, and how much of its total has been. */
  readonly credited?: { readonly node: string; readonly missed: number };
  /** Before the start: since when neither the host nor a seated player has been connected. */
  readonly emptySince?: number;
  /** Those of the turn that is being timed, and of one that it interrupts. */
  readonly clocks?: readonly StoredClock[];
  readonly pausedAt?: number;
  /** In a daily match, a copy of `Game.dayOf`, so that a list can show it without loading the match. */
  readonly day?: number;
  /** The code of the latest rematch, which may have closed since. */
  readonly rematch?: string;
  /** The seat that made each offer of a rematch, oldest first. */
  readonly offeredBy?: readonly number[];
  /** In a rematch: the code of the finished match. */
  readonly rematchOf?: string;
  /** In a rematch of two or more people: those who have yet to accept it. */
  readonly invited?: readonly string[];
  /** By seat, what teammates have told the bot that plays it, or that last did. */
  readonly orders?: OrdersBySeat;
  /** The latest ping to bots, and by seat, for how many more turns it applies. */
  readonly ping?: { readonly at: BotInput["ping"]; readonly turnsLeft: readonly number[] };
}

/** The `host` of a match that a queue made. */
export const NO_HOST = "";

/** These names are stored. `DEADLINES` says what each does. */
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

/** A match's whole state. It is immutable, and holds secrets, so it is never sent to a client. */
export interface Match {
  readonly code: string;
  readonly game: Game;
  readonly host: string;
  readonly options: GameTypes["options"];
  /** Until the start: content of its own, to be played in place of what the game has for its options. */
  readonly content?: GameTypes["content"];
  readonly settings: TableSettings;
  readonly seats: readonly MatchSeat[];
  readonly metadata: MatchMetadata;
  /** When each is due: in service time, except for `CALENDAR_KINDS`. */
  readonly deadlines: Readonly<Partial<Record<DeadlineKind, number>>>;
  readonly seed: string;
  /** Replacement seeds from restores, oldest first. Each applies from the action with version `from`. */
  readonly reseeds: readonly { readonly from: number; readonly seed: string }[];
  /** An optimistic lock for every write except a bare action, which its `version` guards. */
  readonly revision: number;

  /** How many rolls have been taken from the seed. */
  readonly rolls: number;
  readonly version: number;
  /** The game's state, once the match has started. */
  readonly table?: Table;
  /** The tables that a seat may go back to, the latest last. */
  readonly undo?: { readonly seat: number; readonly tables: readonly Table[] };
  readonly usage: Usage;
}

/** The fields that actions change, before the first one. */
export const UNPLAYED = { rolls: 0, version: 0, table: undefined, undo: undefined, usage: NO_USAGE };

export interface StoredAction extends Omit<Action, "undo" | "timeout"> {
  /** Whether it can be undone is decided as it is played, so that later changes to the rules cannot alter it. */
  readonly kind: ActionKind;
  /** The match's count of rolls after it. */
  readonly rolls: number;
  readonly intentId?: string;
}

/** The result of a request or a deadline. It takes effect only when `LiveMatch.commit` has stored it. */
export interface Change {
  readonly match: Match;
  readonly action?: StoredAction;
  /** For a bot's action: how long the pages will take to catch up with it. A turn that it starts is that much longer. */
  readonly unseenMs?: number;
  /** The deadline that caused it. */
  readonly fired?: DeadlineKind;
  /** Why the match is to be deleted: `unknown` if it is gone already and no reason was recorded. */
  readonly closed?: CloseReason | "unknown";
  /** The queued players that it seats. */
  readonly matched?: readonly Entrant[];
}

/** A player who has queued, and how often a queue had seated them by then. */
export interface Entrant {
  readonly player: string;
  readonly timesMatched: number;
}

/** Used both in play and when loading. In play, the resulting table is `known`, so events are not applied twice. */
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

export function isInCampaign({ metadata }: Match): boolean {
  return metadata.campaign !== undefined;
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
  const seat = seats.findIndex((each) => each.player === player);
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

export function humanPlayers({ seats }: Match): string[] {
  return seats.filter(isHumanSeat).map(({ player }) => player);
}

export function isInvited({ metadata }: Match, player: string | undefined): boolean {
  return metadata.invited?.some((each) => each === player) ?? false;
}

/** Whether it is a rematch that someone has yet to accept. */
export function isOffer({ metadata }: Match): boolean {
  return Boolean(metadata.invited?.length);
}

/** Whether it is public, and so in the lobby. */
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

/** Presets each seat's lineup, so that its player is ready as soon as they sit. */
export function withLineups(match: Match, lineups: readonly GameTypes["lineup"][]): Match {
  return { ...match, seats: match.seats.map((each, seat) => ({ ...each, lineup: lineups[seat] })) };
}

export function changeSeat(match: Match, seat: number, change: Partial<MatchSeat>): Match {
  return {
    ...match,
    seats: match.seats.map((each, index) => (index === seat ? { ...each, ...change } : each)),
  };
}

export function changeMetadata(match: Match, change: Partial<MatchMetadata>): Match {
  return { ...match, metadata: { ...match.metadata, ...change } };
}

/** How a finished match went for one seat. It is stored with the seat, and shown in the player's history. */
export function outcomeOf({ game, table }: Match, seat: number): PastMatch["outcome"] {
  const { winners, draw, aborted } = must(table && game.result(table), "result");
  if (aborted) return "aborted";
  if (winners.includes(seat)) return "won";
  return draw ? "drawn" : "lost";
}
