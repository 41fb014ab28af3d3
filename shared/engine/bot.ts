import type { Game, GameTypes } from "./game.ts";

/** A game that has bots has one of this level. */
export const DEFAULT_BOT_LEVEL = "normal";

/** All that a bot is given. It holds no secret of the match. */
export interface BotInput<G extends GameTypes = GameTypes> {
  readonly table: G["table"];
  /** One of the seats that the match is waiting for. */
  readonly seat: number;
  /** For breaking ties. It differs from one action to the next, and has nothing to do with the dice. */
  readonly seed: string;
  /** The seats that people are playing. */
  readonly people: readonly number[];
  /** Where a teammate has pointed, in the board's own units. */
  readonly ping?: { readonly x: number; readonly y: number };
  /** One of the game's `botOrders`. Without one, the bot uses its own judgement. */
  readonly order?: G["order"];
}

/**
 * Gives at least one intent. They are sent one after another for as long as nobody else acts, so each must
 * be legal whatever the dice did to those before it. It is a pure function of its input.
 */
export type Bot<G extends GameTypes = GameTypes> = (input: BotInput<G>) => readonly G["intent"][];

/** A game's bots, and how a simulation reads their matches. */
export interface Bots<G extends GameTypes = GameTypes> {
  readonly game: Game<G>;
  /** One for each of the game's `botLevels`, and any others that they are measured against. */
  readonly byName: Readonly<Record<string, Bot<G>>>;
  /** Turns what a bot gives into fewer intents with the same events, as a live match stores and sends each one. */
  condense?(intents: readonly G["intent"][]): readonly G["intent"][];
  readonly defaultSeats: number;
  /** The default options for a simulated match with that many seats. */
  optionsFor(seats: number): object;
  /** Whether each side that could win has done so. */
  winsOf(table: G["table"]): Record<string, boolean>;
  roundsOf(table: G["table"]): number;
  /** Tags for the statistics of a finished match, such as "jam". */
  tagsOf(events: readonly G["event"][], table: G["table"]): string[];
  /** Numbers of a finished match, such as "kills", to take the means of. `decisions` is how often each seat was asked. */
  measuresOf?(
    events: readonly G["event"][],
    table: G["table"],
    decisions: readonly number[],
  ): Record<string, number>;
}
