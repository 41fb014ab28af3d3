import { forbid, type Refusal } from "../../../../engine/refusal.ts";
import { must } from "../../../../util/collections.ts";
import type { Costs } from "../../content/rules.ts";
import { CRAWL_AP, costsOf } from "../../state/ap.ts";
import type { EventOf } from "../../state/events.ts";
import {
  arcOf,
  FACINGS,
  type Facing,
  neighbour,
  OFFSETS,
  type Side,
  type Square,
} from "../../state/geometry.ts";
import { gridOf } from "../../state/grid.ts";
import { nameOf } from "../../state/ids.ts";
import { isMonster, modelAt, profileOf, touch } from "../../state/models.ts";
import { seatOf } from "../../state/party.ts";
import type { Model, Table } from "../../state/table.ts";
import type { ActionRule, HorrorPlay } from "../../types.ts";
import { escapeFrom, leadsOut } from "../mission/escape.ts";
import { wayOutOf } from "../mission/objectives.ts";
import { areRivals } from "../mission/seats.ts";
import { loseSnapFire, partFoes } from "../world/harm.ts";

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
  unfinished: forbid(57, "Nobody leaves until the objectives before it are met"),
};

/** `model` need not stand where the table has it, so that a walk can be planned. */
export function checkStep(table: Table, model: Model, way: Facing): Refusal | undefined {
  if (!isMonster(model) && leadsOut(table, model, way))
    return wayOutOf(table) ? undefined : OBSTACLES.unfinished;
  if (!gridOf(table).touches(model, way)) return OBSTACLES.barrier;
  const crowd = crowding(model, way, (square) => (modelAt(table, square) ?? model).id !== model.id);
  return crowd && OBSTACLES[crowd];
}

/** The event for a monster's step. */
export function stepBy(monster: Model, way: Facing): EventOf<"stepped"> {
  return {
    type: "stepped",
    model: monster.id,
    ap: MONSTER_ACTION_AP,
    to: neighbour(monster, way),
    facing: way,
  };
}

/** Rules 12, 29 and 53. */
export function survivorStep(
  costs: Costs,
  model: Pick<Model, "x" | "y" | "facing" | "foes" | "fellIn">,
  way: Facing,
): Step {
  const backwards = arcOf(model.facing, way) === "rear";
  const walking = (backwards ? costs.rearStep : costs.step) + (model.foes.length > 0 ? costs.breakAway : 0);
  return {
    way,
    to: neighbour(model, way),
    facing: backwards ? model.facing : way,
    ap: model.fellIn === undefined ? walking : CRAWL_AP,
  };
}

/** Every step that the board allows, whatever AP the model has. */
export function stepsOf(table: Table, model: Model): Step[] {
  return FACINGS.filter((way) => !checkStep(table, model, way)).map((way) =>
    isMonster(model)
      ? { way, to: neighbour(model, way), facing: way, ap: MONSTER_ACTION_AP }
      : survivorStep(costsOf(table, model.id), model, way),
  );
}

/** Rules 23 and 47: a survivor that moves no longer watches or holds its square. */
function leaveSquare(play: HorrorPlay, { id, holdsGround }: Model): void {
  loseSnapFire(play, id);
  if (holdsGround) play.emit({ type: "groundHeld", model: id, on: false });
}

export const step: ActionRule<"step"> = {
  rule: 12,
  inHandToHand: true,
  whenDown: true,
  forBystanders: true,
  cost: (costs, model, { way }) => survivorStep(costs, model, way).ap,
  check: (table, model, { way }) => checkStep(table, model, way),
  resolve(play, model, { way }) {
    const { to, facing, ap } = survivorStep(costsOf(play.table, model.id), model, way);
    const escapes = leadsOut(play.table, model, way);
    play.emit({ type: "stepped", model: model.id, to, facing, ap });
    leaveSquare(play, model);
    partFoes(play);
    if (escapes) escapeFrom(play, model);
  },
};

export const turn: ActionRule<"turn"> = {
  rule: 13,
  // Allowed here so that `check` refuses it under rule 13, and not rule 29.
  inHandToHand: true,
  forBystanders: true,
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

const NO_SWAPPING = forbid(47, "Survivors do not change places in this mission");

/** Rule 47. `model` need not stand where the table has it, so that a walk can be planned. */
export function checkSwap(table: Table, model: Model, way: Side): Refusal | undefined {
  if (!table.content.rules.changePlaces) return NO_SWAPPING;
  const other = modelAt(table, neighbour(model, way));
  if (!other || other.id === model.id || isMonster(other) || !touch(table, model, other))
    return forbid(47, "There is no teammate on that side to change places with");
  const name = nameOf(table, other.id);
  if (profileOf(table, other).ap === 0) return forbid(47, `${name} cannot be moved`);
  if (areRivals(table) && seatOf(table, other.id) !== seatOf(table, model.id))
    return forbid(47, `${name} is a rival, and will not make way`);
  if (model.foes.length + other.foes.length > 0) return forbid(47, "Nobody changes places in hand-to-hand");
  if (other.snapFire) return forbid(47, `${name} has a Snap Fire marker`);
  if (table.drawn?.model === other.id) return forbid(46, `${name} has a tile to lay`);
  return other.holdsGround ? forbid(47, `${name} is holding that ground`) : undefined;
}

export const swap: ActionRule<"swap"> = {
  rule: 47,
  forBystanders: true,
  cost: (costs) => costs.swap,
  check: (table, model, { way }) => checkSwap(table, model, way),
  resolve(play, model, { way }, ap) {
    const { id: target } = must(modelAt(play.table, neighbour(model, way)), "teammate");
    play.emit({ type: "swapped", model: model.id, target, facing: way, ap });
    leaveSquare(play, model);
  },
};

export const holdGround: ActionRule<"holdGround"> = {
  rule: 47,
  inHandToHand: true,
  cost: () => 0,
  check(table, { id, holdsGround = false }, { on }) {
    if (!table.content.rules.changePlaces) return NO_SWAPPING;
    if (on !== holdsGround) return undefined;
    return forbid(
      47,
      on ? `${nameOf(table, id)} holds that ground already` : `${nameOf(table, id)} holds no ground`,
    );
  },
  resolve: (play, model, { on }) => play.emit({ type: "groundHeld", model: model.id, on }),
};
