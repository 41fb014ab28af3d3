import { forbid } from "../../../engine/refusal.ts";
import type { Costs } from "../content/types.ts";
import type { EventOf } from "../state/events.ts";
import { edgeKey, edgeOf, type Side, type Square, turnSide } from "../state/geometry.ts";
import type { DoorAction, MonsterAction } from "../state/intents.ts";
import { itemsOf } from "../state/inventory.ts";
import { emptyCellBehind } from "../state/layout.ts";
import type { Door, DoorState, Model, Table } from "../state/table.ts";
import type { ActionRule } from "../types.ts";
import { partFoes } from "./effects.ts";
import { isExitDoor } from "./escape.ts";
import { topTile } from "./tiles.ts";

/** Rule 14. No action, and no attack, removes a door (rule 15). */
const CHANGES: Record<DoorAction, { from: DoorState; to: DoorState }> = {
  open: { from: "closed", to: "open" },
  close: { from: "open", to: "closed" },
  unlock: { from: "locked", to: "closed" },
  block: { from: "closed", to: "blocked" },
  unblock: { from: "blocked", to: "closed" },
};

const WRONG_STATE: Record<DoorAction, (state: DoorState) => string> = {
  open: (state) => `You cannot open a door that is ${state}`,
  close: (state) => `You cannot close a door that is ${state}`,
  unlock: (state) => `You cannot unlock a door that is ${state}`,
  block: (state) => `You cannot block a door that is ${state}`,
  unblock: (state) => `You cannot unblock a door that is ${state}`,
};

export function doorAt(table: Table, square: Square, side: Side): Door | undefined {
  return table.doors[edgeKey(edgeOf(square, side))];
}

export function costOfDoorAction(costs: Costs, action: DoorAction): number {
  return action === "block" ? costs.block : costs.door;
}

/** Rules 35 and 37: a monster opens a shut door of its square if it can, and otherwise attacks it. */
export function wayThrough(table: Table, square: Square, side: Side): MonsterAction {
  return { type: doorAt(table, square, side)?.state === "closed" ? "open" : "force", side };
}

/** The event for a monster that opens a door of its square. */
export function doorOpenedBy(monster: Model, side: Side, ap: number): EventOf<"doorWorked"> {
  const door = edgeOf(monster, side);
  return { type: "doorWorked", model: monster.id, ap, door, action: "open", state: "open" };
}

/** Rule 35. */
export function forcesDoor({ content }: Table, dice: readonly number[]): boolean {
  return Math.max(...dice) >= content.forcesOn;
}

export const door: ActionRule<"door"> = {
  rule: 14,
  cost: (costs, _, { action }) => costOfDoorAction(costs, action),
  check(table, model, { side, action }) {
    const state = doorAt(table, model, side)?.state;
    if (!state) return forbid(14, "There is no door on that side of the square");
    if (state !== CHANGES[action].from) return forbid(14, WRONG_STATE[action](state));
    const hasKey = itemsOf(table, model.id).some((item) => item.kind === "keyCard");
    return action === "unlock" && !hasKey
      ? forbid(14, "Unlocking needs the key card from the Crime Lab")
      : undefined;
  },
  resolve(play, model, { side, action }, ap) {
    const edge = edgeOf(model, side);
    play.emit({ type: "doorWorked", model: model.id, door: edge, action, state: CHANGES[action].to, ap });
    partFoes(play);

    const cell = action === "open" && !isExitDoor(play.table, edge) && emptyCellBehind(play.table, edge);
    if (!cell) return;
    const drawn = topTile(play.table, { cell, entry: turnSide(side, 2) }, play.dice);
    play.emit({ type: "tileDrawn", model: model.id, ...drawn });
  },
};
