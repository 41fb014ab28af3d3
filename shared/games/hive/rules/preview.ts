import type { Dice } from "../../../engine/dice.ts";
import { type Decision, type Outcome, record } from "../../../engine/play.ts";
import { apply } from "../apply.ts";
import type { Intent } from "../intents.ts";
import type { Table } from "../table.ts";
import type { Hive } from "../types.ts";
import { carryOut, check } from "./referee.ts";

function unknowable(): never {
  throw new Error("A player's own action takes no dice");
}

const NO_DICE: Dice = { roll: unknowable, shuffle: unknowable };

/** Exactly what a player's intent would bring, short of the next turn or the end of the day. */
export function preview(table: Table, seat: number, intent: Intent): Decision<Hive> {
  const refusal = check(table, seat, intent);
  return refusal ? { refusal } : outcomeOf(table, seat, intent);
}

/** The same, for an intent that is known to be legal. */
export function outcomeOf(table: Table, seat: number, intent: Intent): Outcome<Hive> {
  return record<Hive>({ apply }, table, NO_DICE, (play) => carryOut(play, seat, intent));
}
