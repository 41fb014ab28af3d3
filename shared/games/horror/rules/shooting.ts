import { rollDice } from "../../../engine/dice.ts";
import { forbid, type Refusal } from "../../../engine/refusal.ts";
import { getOwn, must, sum } from "../../../util/collections.ts";
import type { Gun } from "../content/types.ts";
import type { EventOf } from "../state/events.ts";
import { distance } from "../state/geometry.ts";
import { gunOf, heldItem } from "../state/inventory.ts";
import { isMonster, modelOf, nameOf, survivorProfile, survivorsOf } from "../state/models.ts";
import type { Model, Table } from "../state/table.ts";
import type { ActionRule, HorrorPlay } from "../types.ts";
import { loseSnapFire, wound } from "./effects.ts";
import { canSee, modelsInLine } from "./sight.ts";

/** Rules 19 and 21: for a shot, and for an attempt to unjam. */
export const GUN_DICE = 2;

function isDoubleOne(dice: readonly number[]): boolean {
  return dice.every((die) => die === 1);
}

/** Rules 19 and 20. */
export function shotOutcome(dice: readonly number[], hitsOn: number): EventOf<"shot">["outcome"] {
  if (isDoubleOne(dice)) return "jam";
  return sum(dice) >= hitsOn ? "hit" : "miss";
}

/** Rules 20 and 21. */
export function unjamOutcome(dice: readonly number[], needs: number): EventOf<"unjamTried">["outcome"] {
  if (isDoubleOne(dice)) return "broken";
  return sum(dice) >= needs ? "cleared" : "stuck";
}

function checkGun(table: Table, model: Model, id: string): Refusal | undefined {
  const item = heldItem(table, model.id, id);
  if (!item || !gunOf(table, item)) return forbid(19, `${nameOf(table, model.id)} has no such gun`);
  return item.jammed ? forbid(20, "That gun is jammed") : undefined;
}

function heldGun(table: Table, id: string): Gun {
  return must(gunOf(table, must(table.items[id], `item ${id}`)), `gun ${id}`);
}

export function canHit(table: Table, model: Model, gun: Gun, target: Model): boolean {
  return distance(model, target) <= gun.range && canSee(table, model, target);
}

function checkAim(table: Table, model: Model, gun: Gun, target: Model): Refusal | undefined {
  if (canHit(table, model, gun, target)) return undefined;
  const name = nameOf(table, target.id);
  return canSee(table, model, target)
    ? forbid(19, `${name} is ${distance(model, target)} squares away, and the gun reaches ${gun.range}`)
    : forbid(16, `${name} is not in line of sight`);
}

function fire(
  play: HorrorPlay,
  model: Model,
  shot: Pick<EventOf<"shot">, "item" | "aimedAt" | "snapFire" | "ap">,
): void {
  const { hitsOn, wounds } = heldGun(play.table, shot.item);
  const [inFront] = modelsInLine(play.table, model, modelOf(play.table, shot.aimedAt));
  const target = must(inFront, "model in line").id;
  const dice = rollDice(play.dice, GUN_DICE);
  const outcome = shotOutcome(dice, hitsOn);
  play.emit({ type: "shot", model: model.id, ...shot, target, dice, hitsOn, outcome });
  if (outcome === "jam" && model.snapFire === shot.item) loseSnapFire(play, model.id);
  if (outcome === "hit") wound(play, target, wounds, model.id);
}

export const shoot: ActionRule<"shoot"> = {
  rule: 19,
  cost: (costs) => costs.shoot,
  check(table, model, intent) {
    const target = getOwn(table.models, intent.target);
    if (!target || !isMonster(target)) return forbid(19, "A shot is aimed at a monster on the board");
    return checkGun(table, model, intent.item) ?? checkAim(table, model, heldGun(table, intent.item), target);
  },
  resolve: (play, model, { item, target }, ap) =>
    fire(play, model, { item, aimedAt: target, snapFire: false, ap }),
};

export const unjam: ActionRule<"unjam"> = {
  rule: 21,
  cost: (costs) => costs.unjam,
  check: (table, model, { item }) =>
    heldItem(table, model.id, item)?.jammed ? undefined : forbid(20, "Only a jammed gun can be unjammed"),
  resolve(play, model, { item }, ap) {
    const needs = survivorProfile(play.table, model.id).unjamsOn;
    const dice = rollDice(play.dice, GUN_DICE);
    const outcome = unjamOutcome(dice, needs);
    play.emit({ type: "unjamTried", model: model.id, item, dice, needs, outcome, ap });
  },
};

export const snapFire: ActionRule<"snapFire"> = {
  rule: 23,
  cost: (costs) => costs.snapFire,
  check: (table, model, { item }) =>
    model.snapFire
      ? forbid(22, `${nameOf(table, model.id)} already has a Snap Fire marker`)
      : checkGun(table, model, item),
  resolve: (play, model, { item }, ap) => play.emit({ type: "snapFireSet", model: model.id, item, ap }),
};

/** Rule 23: a monster has finished an action, and every marker that covers it fires while it lives. */
export function snapFireAt(play: HorrorPlay, monster: string): void {
  for (const survivor of survivorsOf(play.table)) {
    const item = survivor.snapFire;
    const target = play.table.models[monster];
    if (!item || !target || !canHit(play.table, survivor, heldGun(play.table, item), target)) continue;
    if (modelsInLine(play.table, survivor, target).every(isMonster)) {
      fire(play, survivor, { item, aimedAt: monster, snapFire: true, ap: 0 });
    }
  }
}
