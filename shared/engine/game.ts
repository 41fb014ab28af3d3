import type { Schema } from "@colyseus/schema";
import type { ZodType } from "zod";
import type { Dice } from "./dice.ts";
import type { Review } from "./house-rules.ts";
import type { Missions } from "./missions.ts";
import type { Pack, PackPlay } from "./packs.ts";
import type { Refusal } from "./refusal.ts";
import type { Turn } from "./turn.ts";

/** The types that one game is played with. All are plain JSON values. */
export interface GameTypes {
  /** What the host chooses before the start. */
  options: object;
  /** What one seat brings to the match. Only its owner is sent it before the start. */
  lineup: unknown;
  /** The numbers, cards and tiles of a match, fixed when it starts. */
  content: object;
  /** The public state of the game. It is immutable. */
  table: { readonly content: object };
  /** What a seat asks to do. The rules may refuse it. */
  intent: { readonly type: string };
  /** What happened, with any dice that were rolled. A match is stored as its events. */
  event: { readonly type: string };
  /** What a teammate can tell a bot to do. */
  order?: string;
  /** What players can make for it. */
  pack?: Pack;
}

/** The seat from which the server sends intents of its own, such as midnight. No player can hold it. */
export const SERVER = -1;

export interface Result {
  /** The seats that won; none for a draw or a loss to the game. */
  readonly winners: readonly number[];
  readonly draw?: true;
  /** A player left before playing, so nobody won or lost. */
  readonly aborted?: true;
  readonly summary: string;
}

export const ABORTED: Result = {
  winners: [],
  aborted: true,
  summary: "The match was aborted, as a player left before playing. Nobody wins or loses.",
};

/** How a match from a queue ends when a player leaves it before playing. */
interface AbortRules<G extends GameTypes> {
  /** Whether sending this counts as having played. */
  isPlay(intent: G["intent"]): boolean;
  /** A sentence that tells players what `isPlay` leaves out, if it leaves anything out. */
  readonly notPlay?: string;
  /** Whether it is still early enough for this seat's leaving to abort the match. */
  isAllowed(table: G["table"], seat: number): boolean;
  /** Ends the match, with no dice, so that its result is `ABORTED`. */
  resolve(play: Play<G>): void;
}

export interface LogLine {
  readonly text: string;
  /** A heading starts a round or a day; a minor line is routine, such as a step. */
  readonly tone: "heading" | "minor" | "plain" | "good" | "bad";
  /** The dice behind the line, one group for each side that rolled. */
  readonly dice?: readonly (readonly number[])[];
  /** Those dice spelled out: "Rear attack: 5 - 1 + 1 = 5 against 4". */
  readonly sum?: string;
  readonly rule?: number;
}

export function logLine(tone: LogLine["tone"], text: string, rule?: number): LogLine {
  return rule === undefined ? { text, tone } : { text, tone, rule };
}

/** A notification for a seat whose player is away. */
export interface Alert {
  readonly seat: number;
  readonly text: string;
}

/** A lineup for a bot, or for a seat that does not choose in time. */
export interface ReadyMade<G extends GameTypes = GameTypes> {
  readonly name: string;
  readonly lineup: G["lineup"];
}

/** Something that a seat can give to a latecomer to play with. */
export interface Spare<G extends GameTypes> {
  readonly id: string;
  readonly name: string;
  /** What the server sends to give it to a new seat. */
  giveTo(seat: number): G["intent"];
}

/** One action while it is resolved. Each event is applied at once, so `table` is always current. */
export interface Play<G extends GameTypes> {
  readonly table: G["table"];
  readonly dice: Dice;
  emit(event: G["event"]): void;
}

/**
 * Converts the content of a replay file of any earlier version, and then the events of each action, to the shapes
 * that the rules read. Throws `Refused` if the content is damaged.
 */
export type ReplayUpgrade = (
  oldContent: GameTypes["content"],
  version: number,
) => {
  readonly content: GameTypes["content"];
  upgradeEvents(old: readonly GameTypes["event"][]): GameTypes["event"][];
};

/** Events that are animated together. */
export interface AnimationClip<G extends GameTypes> {
  readonly events: readonly [G["event"], ...G["event"][]];
  /** In milliseconds, at normal speed. */
  readonly duration: number;
}

/** The contract between a game and everything else. The server knows a game only through it. */
export interface Game<G extends GameTypes = GameTypes> {
  readonly id: string;
  readonly title: string;

  /** The players' pack whose missions it offers, in place of the game's own. */
  readonly pack?: G["pack"];
  /** The same game, played from a pack that its `PackFormat` has read. */
  withPack?(pack: NonNullable<G["pack"]>): Game<G>;
  /** Of a match that has ended, and was not aborted. A game with `withPack` has it. */
  packPlay?(options: G["options"], table: G["table"]): PackPlay;

  /** Validators for what clients send. Parsing `{}` gives the default options. */
  readonly options: ZodType<G["options"]>;
  readonly lineup: ZodType<G["lineup"]>;
  readonly intent: ZodType<G["intent"]>;

  /** The Schema classes that mirror the options, and the table less its content. */
  readonly OptionsSchema: new () => Schema;
  readonly TableSchema: new () => Schema;

  /** At most 31: the store keeps the seats to act as the bits of one integer. */
  maxSeats(options: G["options"]): number;
  /** Whether it is played over days, so that its players need not be online together. */
  isDaily(options: G["options"]): boolean;
  /** The bots that a match can seat, the weakest first. Their code is registered in `games/bots.ts`. */
  readonly botLevels: readonly string[];
  readonly botOrders?: readonly NonNullable<G["order"]>[];
  readonly missions?: Missions<G>;
  /** Preset lineups, the best for a newcomer first. */
  readyMade(options: G["options"]): readonly ReadyMade<G>[];
  /** The public part of a lineup: things that only one seat can have. */
  claims(lineup: G["lineup"]): string[];
  /** May a seat bring this lineup, beside those that the other seats have brought? */
  checkLineup(lineup: G["lineup"], others: G["lineup"][], options: G["options"]): Refusal | undefined;
  checkStart(lineups: G["lineup"][], options: G["options"]): Refusal | undefined;

  /** What the host may change, and what the option `houseRules` comes to. It takes house rules that are not allowed. */
  reviewHouseRules?(options: G["options"]): Review<G["content"]>;
  /** The content for a new match. */
  content(options: G["options"]): G["content"];
  /** The table before the first event. */
  emptyTable(content: G["content"]): G["table"];
  setUp(play: Play<G>, lineups: G["lineup"][]): void;

  /** Takes no dice, so a client can run the server's own check before it sends an intent. */
  check(table: G["table"], seat: number, intent: G["intent"]): Refusal | undefined;
  /** Emits the events of an intent that `check` has allowed. */
  resolve(play: Play<G>, seat: number, intent: G["intent"]): void;
  /** A reducer that consults no rule and no dice, so stored events still apply after a rule changes. */
  apply(table: G["table"], event: G["event"]): G["table"];

  /** The seats that the match is waiting for. */
  seatsToAct(table: G["table"]): number[];
  /** Whether an intent made against an older table is checked against the current one, and not refused as stale. */
  judgedAfresh(table: G["table"], intent: G["intent"]): boolean;
  /** An allowed intent with what it would do on this table, so that it is judged afresh. Any other, and one that has a preview, is unchanged. */
  withPreview?(table: G["table"], seat: number, intent: G["intent"]): G["intent"];
  legalIntents(table: G["table"], seat: number): G["intent"][];
  result(table: G["table"]): Result | undefined;
  /** Undefined while no clock may time the play, as in a day that ends at midnight, and at the end. */
  turnOf(table: G["table"]): Turn | undefined;
  /**
   * What is played for a seat whose time has run out, until the turn no longer waits for it. `check` must allow it.
   * `seat` is one of the turn's, and by default the first.
   */
  timeout(table: G["table"], seat?: number): G["intent"];
  /** Whether a seat has nothing left to play with. */
  isOut(table: G["table"], seat: number): boolean;
  /** The other seats that win and lose with this one. */
  teammates(table: G["table"], seat: number): number[];
  /** What is played for a seat that leaves. `heir` is a teammate, who takes what it had. */
  resignation(heir?: number): G["intent"];
  /** What resigning now would mean for a seat, for the player who is asked to confirm it. Without it, a loss. */
  describeResignation?(table: G["table"], seat: number): string;
  /** Whether a seat has resigned or was dropped. Such a seat may take no action against another player. */
  hasResigned?(table: G["table"], seat: number): boolean;
  /** Without it, no match of this game is ever aborted. */
  readonly aborting?: AbortRules<G>;
  spares(table: G["table"], seat: number): Spare<G>[];
  /** What the server sends at midnight UTC, while the match is played by the day. */
  midnight(table: G["table"]): G["intent"] | undefined;
  /** The number of the day that is being played, if the game counts days and the first has begun. */
  dayOf?(table: G["table"]): number | undefined;
  /** Whether an action may be taken back, given that it took nothing from the dice. */
  undoable(events: readonly G["event"][]): boolean;

  /** `table` may be any later table of the match: only what never changes, such as names, is read from it. */
  describe(event: G["event"], table: G["table"]): LogLine | undefined;
  /**
   * How a board animates one action's events: all of them, in order. Bots and turn clocks allow for that time.
   * Only the content of `table` is read.
   */
  clips?(events: readonly G["event"][], table: G["table"]): AnimationClip<G>[];
  /** Notifications for one action, other than whose turn it is. `table` is the one after it. */
  alerts(events: readonly G["event"][], table: G["table"]): Alert[];
  /**
   * Repeats the event's rolls and shuffles on `dice`, and describes the first mismatch, if there is one.
   * `table` is the one before the event.
   */
  audit(table: G["table"], event: G["event"], dice: Dice): string | undefined;
  /** Needed once the shape of its content or of an event has changed. */
  readonly replayUpgrade?: ReplayUpgrade;
  /** The parts of a replay's content that only a page reads, which playing it back therefore does not check. */
  readonly replayContent?: ZodType;
}

/** The game as a table plays it: from a players' pack, if the table has one. */
export function playing<G extends GameTypes>(game: Game<G>, pack: G["pack"] | undefined): Game<G> {
  if (!pack) return game;
  if (!game.withPack) throw new Error(`${game.title} has no packs`);
  return game.withPack(pack);
}
