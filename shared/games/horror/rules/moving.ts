import { forbid, type Refusal } from "../../../engine/refusal.ts";
import type { Costs } from "../content/types.ts";
import { arcOf, FACINGS, type Facing, neighbour, OFFSETS, type Square } from "../state/geometry.ts";
import { gridOf } from "../state/grid.ts";
import { isMonster, modelAt, survivorProfile } from "../state/models.ts";
import type { Model, Table } from "../state/table.ts";
import type { ActionRule } from "../types.ts";
import { loseSnapFire, partFoes } from "./effects.ts";
import { escapeFrom, leadsOut } from "./escape.ts";

/** Rule 34: whatever a monster does costs this. */
export const MONSTER_ACTION_AP = 1;

export interface Step {
  readonly way: Facing;
  readonly to: Square;
  readonly facing: Facing;
  readonly ap: number;
}

/** Rule 11: how models stop a step, if they do. */
export function crowding(
  from: Square,
  way: Facing,
  isOccupied: (square: Square) => boolean,
): "taken" | "squeezed" | undefined {
  const to = neighbour(from, way);
  if (isOccupied(to)) return "taken";
  const isDiagonal = OFFSETS[way].x !== 0 && OFFSETS[way].y !== 0;
  return isDiagonal && isOccupied({ x: to.x, y: from.y }) && isOccupied({ x: from.x, y: to.y })
    ? "squeezed"
    : undefined;
}

const OBSTACLES = {
  barrier: forbid(10, "A wall, a door or furniture is in the way"),
  taken: forbid(11, "That square is taken"),
  squeezed: forbid(11, "There is no room to pass between two models"),
};

/** `model` need not stand where the table has it, so that a walk can be planned. */
export function checkStep(table: Table, model: Model, way: Facing): Refusal | undefined {
  if (!isMonster(model) && leadsOut(table, model, way)) return undefined;
  if (!gridOf(table).touches(model, way)) return OBSTACLES.barrier;
  const crowd = crowding(model, way, (square) => (modelAt(table, square) ?? model).id !== model.id);
  return crowd && OBSTACLES[crowd];
}

/** Rules 12 and 29. */
export function survivorStep(
  costs: Costs,
  model: Pick<Model, "x" | "y" | "facing" | "foes">,
  way: Facing,
): Step {
  const backwards = arcOf(model.facing, way) === "rear";
  return {
    way,
    to: neighbour(model, way),
    facing: backwards ? model.facing : way,
    ap: (backwards ? costs.rearStep : costs.step) + (model.foes.length > 0 ? costs.breakAway : 0),
  };
}

/** Every step that the board allows, whatever AP the model has. */
export function stepsOf(table: Table, model: Model): Step[] {
  return FACINGS.filter((way) => !checkStep(table, model, way)).map((way) =>
    isMonster(model)
      ? { way, to: neighbour(model, way), facing: way, ap: MONSTER_ACTION_AP }
      : survivorStep(survivorProfile(table, model.id).costs, model, way),
  );
}

export const step: ActionRule<"step"> = {
  rule: 12,
  inHandToHand: true,
  cost: (costs, model, { way }) => survivorStep(costs, model, way).ap,
  check: (table, model, { way }) => checkStep(table, model, way),
  resolve(play, model, { way }) {
    const { to, facing, ap } = survivorStep(survivorProfile(play.table, model.id).costs, model, way);
    const escapes = leadsOut(play.table, model, way);
    play.emit({ type: "stepped", model: model.id, to, facing, ap });
    loseSnapFire(play, model.id);
    partFoes(play);
    if (escapes) escapeFrom(play, model);
  },
};

export const turn: ActionRule<"turn"> = {
  rule: 13,
  // Allowed here so that `check` refuses it under rule 13, and not rule 29.
  inHandToHand: true,
  cost: (costs) => costs.turn,
  check(_, model, { facing }) {
    if (model.foes.length > 0) return forbid(13, "Turning is not allowed in hand-to-hand");
    return facing === model.facing ? forbid(13, "That is the way it faces already") : undefined;
  },
  resolve(play, model, { facing }, ap) {
    play.emit({ type: "turned", model: model.id, facing, ap });
    loseSnapFire(play, model.id);
  },
};
