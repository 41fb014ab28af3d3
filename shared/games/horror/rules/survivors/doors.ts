import { forbid } from "../../../../engine/refusal.ts";
import type { Cell } from "../../content/mission.ts";
import type { Costs } from "../../content/rules.ts";
import type { EventOf } from "../../state/events.ts";
import { type Edge, edgeOf, type Side, type Square, turnSide } from "../../state/geometry.ts";
import { nameOf } from "../../state/ids.ts";
import type { DoorAction, MonsterAction } from "../../state/intents.ts";
import { itemThat } from "../../state/inventory.ts";
import { doorAt, emptyCellBehind, isExitDoor } from "../../state/layout.ts";
import type { DoorState, Model, Table } from "../../state/table.ts";
import type { ActionRule } from "../../types.ts";
import { topTile } from "../board/laying.ts";
import { partFoes } from "../world/harm.ts";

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
  return Math.max(...dice) >= content.rules.forcesOn;
}

/** Rule 9: the cell that opening this door draws a tile for, if it does. */
function unexploredBehind(table: Table, edge: Edge): Cell | undefined {
  return isExitDoor(table, edge) ? undefined : emptyCellBehind(table, edge);
}

export const door: ActionRule<"door"> = {
  rule: 14,
  forBystanders: true,
  cost: (costs, _, { action }) => costOfDoorAction(costs, action),
  check(table, model, { side, action }) {
    const state = doorAt(table, model, side)?.state;
    if (!state) return forbid(14, "There is no door on that side of the square");
    if (state !== CHANGES[action].from) return forbid(14, WRONG_STATE[action](state));
    if (action === "unlock" && !itemThat(table, model.id, "opensLocks"))
      return forbid(14, "Unlocking needs a key");
    return action === "open" && table.drawn && unexploredBehind(table, edgeOf(model, side))
      ? forbid(46, `Nobody can draw a tile until ${nameOf(table, table.drawn.model)} has laid the last`)
      : undefined;
  },
  resolve(play, model, { side, action }, ap) {
    const edge = edgeOf(model, side);
    play.emit({ type: "doorWorked", model: model.id, door: edge, action, state: CHANGES[action].to, ap });
    partFoes(play);

    const cell = action === "open" && unexploredBehind(play.table, edge);
    if (!cell) return;
    const drawn = topTile(play.table, { cell, entry: turnSide(side, 2) }, play.dice);
    play.emit({ type: "tileDrawn", model: model.id, ...drawn });
  },
};
