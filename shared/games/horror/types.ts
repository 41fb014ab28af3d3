import type { Play } from "../../engine/game.ts";
import type { Refusal } from "../../engine/refusal.ts";
import type { Content } from "./content/content.ts";
import type { Pack } from "./content/pack.ts";
import type { Costs } from "./content/rules.ts";
import type { BotOrder } from "./orders.ts";
import type { Options } from "./packs/options.ts";
import type { GameEvent } from "./state/events.ts";
import type { HordeIntent, Intent, IntentOf, SeatIntent, WalkIntent } from "./state/intents.ts";
import type { Model, Table } from "./state/table.ts";

export interface Horror {
  options: Options;
  /** The survivors that a seat plays, by their keys in the content, or else only "horde". */
  lineup: string[];
  content: Content;
  table: Table;
  intent: Intent | WalkIntent | HordeIntent | SeatIntent;
  event: GameEvent;
  order: BotOrder;
  pack: Pack;
}

export type HorrorPlay = Play<Horror>;

/** The rules of one thing that a survivor can do in its turn. */
export interface ActionRule<Type extends Intent["type"]> {
  /** The rule that sets its price. */
  readonly rule: number;
  /** Rule 29. */
  readonly inHandToHand?: true;
  /** Rule 53. */
  readonly whenDown?: true;
  /** Rule 57. */
  readonly forBystanders?: true;
  cost(costs: Costs, model: Model, intent: IntentOf<Type>, table: Table): number;
  check(table: Table, model: Model, intent: IntentOf<Type>): Refusal | undefined;
  resolve(play: HorrorPlay, model: Model, intent: IntentOf<Type>, ap: number): void;
}
