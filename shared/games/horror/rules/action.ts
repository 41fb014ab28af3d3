import type { Refusal } from "../../../engine/refusal.ts";
import type { Costs } from "../content/types.ts";
import type { Intent, IntentOf } from "../intents.ts";
import type { Model, Table } from "../table.ts";
import type { HorrorPlay } from "../types.ts";

/** The rules of one thing that a survivor can do in its turn. */
export interface ActionRule<Type extends Intent["type"]> {
  /** The rule that sets its price. */
  readonly rule: number;
  /** Rule 29. */
  readonly inHandToHand?: true;
  cost(costs: Costs, model: Model, intent: IntentOf<Type>): number;
  check(table: Table, model: Model, intent: IntentOf<Type>): Refusal | undefined;
  resolve(play: HorrorPlay, model: Model, intent: IntentOf<Type>, ap: number): void;
}
