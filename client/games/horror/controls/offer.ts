import type { Refusal } from "../../../../shared/engine/refusal.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { isHordeToMove } from "../../../../shared/games/horror/rules/horde/horde.ts";
import { type Action, costOf } from "../../../../shared/games/horror/rules/survivor-actions.ts";
import type { Facing, Square } from "../../../../shared/games/horror/state/geometry.ts";
import type { HordeIntent, Intent, WalkIntent } from "../../../../shared/games/horror/state/intents.ts";
import type { Model, Table } from "../../../../shared/games/horror/state/table.ts";

/** The survivor whose turn it is, as the seat that plays it sees things. */
export interface Actor {
  readonly table: Table;
  readonly seat: number;
  readonly model: Model;
  readonly ap: number;
}

export interface Chance {
  readonly outcome: string;
  /** From 0 to 1. */
  readonly chance: number;
  readonly tone: "good" | "plain" | "bad";
}

/** A possible action, with its cost, its odds and any refusal. */
export interface Offer {
  readonly label: string;
  readonly ap: number;
  /** A refused offer may have none. */
  readonly intent?: Intent | WalkIntent | HordeIntent;
  readonly refusal?: Refusal;
  readonly detail?: string;
  readonly warning?: string;
  readonly odds?: readonly Chance[];
  /** The squares entered on the way, and the facing at the end. */
  readonly path?: readonly Square[];
  readonly facing?: Facing;
  /** Where on the board the same choice can be picked. */
  readonly square?: Square;
  /** `struck` is not `at` when another model stands in front. */
  readonly aim?: { readonly at: Model; readonly struck: Model };
}

export function actorOf(table: Table, seat: number | undefined): Actor | undefined {
  if (!table.turn || seat === undefined || isHordeToMove(table) || !horror.seatsToAct(table).includes(seat))
    return undefined;
  const model = table.models[table.turn.model];
  return model && { table, seat, model, ap: table.turn.ap };
}

/** The cost and the refusal come from the real rules. */
export function offerOf({ table, seat }: Actor, label: string, intent: Action): Offer {
  return { label, ap: costOf(table, intent), intent, refusal: horror.check(table, seat, intent) };
}

export function percent(chance: number): string {
  return `${Number((chance * 100).toFixed(1))}%`;
}
