import type { Schema } from "@colyseus/schema";
import type { ZodType } from "zod";
import type { Dice } from "./dice.ts";
import type { Refusal } from "./refusal.ts";

/** The types that one game is played with. All are plain JSON values. */
export interface GameTypes {
  /** What the host chooses before the start. */
  options: object;
  /** What one seat brings to the table. Only its owner is sent it before the start. */
  lineup: unknown;
  /** The numbers, cards and tiles of a match, fixed when it starts. */
  content: object;
  /** Everything that anyone may see. It is never changed in place. */
  table: { readonly content: object };
  /** A wish. */
  intent: { readonly type: string };
  /** A fact, dice included. */
  event: { readonly type: string };
}

/** The seat from which the server sends intents of its own, such as midnight. No player can hold it. */
export const SERVER = -1;

export interface Result {
  /** The seats that won; none for a draw or a loss to the game. */
  readonly winners: readonly number[];
  readonly draw?: true;
  /** A player left before really playing, so nobody won or lost. */
  readonly aborted?: true;
  readonly summary: string;
}

export const ABORTED: Result = {
  winners: [],
  aborted: true,
  summary: "The match was aborted, as a player left before playing. Nobody wins or loses.",
};

/** How a match from a queue ends when a player leaves it before really playing. */
interface AbortRules<G extends GameTypes> {
  /** Whether a player who sends this has really played. */
  isPlay(intent: G["intent"]): boolean;
  /** A sentence that tells players what `isPlay` leaves out, if it leaves anything out. */
  readonly notPlay?: string;
  /** Whether the match is still so young that this seat's leaving may abort it. */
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

/** Something that a seat would want to hear of while away. */
export interface Alert {
  readonly seat: number;
  readonly text: string;
}

/** A turn that a clock can time. */
export interface Turn {
  readonly seat: number;
  /** Differs from one turn to the next, even when the seat does not. */
  readonly key: string;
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

/** Converts the parts of a replay file of any earlier version to the shapes that the rules read. */
export interface ReplayUpgrade {
  content(old: GameTypes["content"]): GameTypes["content"];
  event(old: GameTypes["event"]): GameTypes["event"];
}

/** All that the room, and everything behind it, knows about a game. */
export interface Game<G extends GameTypes = GameTypes> {
  readonly id: string;
  readonly title: string;

  /** Validators for what clients send. Parsing `{}` gives the default options. */
  readonly options: ZodType<G["options"]>;
  readonly lineup: ZodType<G["lineup"]>;
  readonly intent: ZodType<G["intent"]>;

  /** The Schema classes that mirror the options, and the table less its content. */
  readonly OptionsSchema: new () => Schema;
  readonly TableSchema: new () => Schema;

  /** At most 31: the store keeps the seats to act as the bits of one integer. */
  maxSeats(options: G["options"]): number;
  /** Whether it is played over days, so that nobody need be there at the same time. */
  isDaily(options: G["options"]): boolean;
  /** The bots that a table can seat, the weakest first. Their code is in `bots.ts`. */
  readonly botLevels: readonly string[];
  /** The best for a newcomer first. */
  readyMade(options: G["options"]): readonly ReadyMade<G>[];
  /** The public part of a lineup: things that only one seat can have. */
  claims(lineup: G["lineup"]): string[];
  /** May a seat bring this lineup, beside those that the other seats have brought? */
  checkLineup(lineup: G["lineup"], others: G["lineup"][], options: G["options"]): Refusal | undefined;
  checkStart(lineups: G["lineup"][], options: G["options"]): Refusal | undefined;

  /** The content for a new match. */
  content(options: G["options"]): G["content"];
  /** The table before the first event. */
  emptyTable(content: G["content"]): G["table"];
  setUp(play: Play<G>, lineups: G["lineup"][]): void;

  /** Needs no dice, so a client can ask the referee's own question before it sends anything. */
  check(table: G["table"], seat: number, intent: G["intent"]): Refusal | undefined;
  /** Plays out an intent that `check` has let through. */
  resolve(play: Play<G>, seat: number, intent: G["intent"]): void;
  /** Decides nothing and rolls nothing, so that stored events outlive changes to the rules. */
  apply(table: G["table"], event: G["event"]): G["table"];

  /** The seats that the match is waiting for. */
  seatsToAct(table: G["table"]): number[];
  /** Whether an intent made against an older table is judged afresh, and not refused as stale. */
  judgedAfresh(table: G["table"], intent: G["intent"]): boolean;
  legalIntents(table: G["table"], seat: number): G["intent"][];
  result(table: G["table"]): Result | undefined;
  /** Undefined while several seats act at once, and at the end. */
  turnOf(table: G["table"]): Turn | undefined;
  /** What is played for a seat whose time has run out, until its turn has ended. `check` must allow it. */
  timeout(table: G["table"]): G["intent"];
  /** Whether a seat has nothing left to play with. */
  isOut(table: G["table"], seat: number): boolean;
  /** The other seats that win and lose with this one. */
  teammates(table: G["table"], seat: number): number[];
  /** What is played for a seat that leaves. `heir` is a teammate, who takes what it had. */
  resignation(heir?: number): G["intent"];
  /** What resigning now would mean for a seat, for the player who is asked to confirm it. Without it, a loss. */
  describeResignation?(table: G["table"], seat: number): string;
  /** Whether a seat has resigned or was dropped. Such a seat has no say over the others. */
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

  /** `table` may be any later table of the match: only facts that last are read from it. */
  describe(event: G["event"], table: G["table"]): LogLine | undefined;
  /** The news in one action, besides whose turn it is. `table` is the one that it leaves. */
  alerts(events: readonly G["event"][], table: G["table"]): Alert[];
  /**
   * Takes from `dice` all that the event took, and says what the event shows differently, if anything.
   * `table` is the one before it.
   */
  audit(table: G["table"], event: G["event"], dice: Dice): string | undefined;
  /** Needed once the shape of its content or of an event has changed. */
  readonly replayUpgrade?: ReplayUpgrade;
}
