import { rollDice } from "../../../../engine/dice.ts";
import { forbid, type Refusal } from "../../../../engine/refusal.ts";
import { getOwn, must, sum } from "../../../../util/collections.ts";
import type { Gun } from "../../content/cards.ts";
import type { EventOf } from "../../state/events.ts";
import { distance, type Square } from "../../state/geometry.ts";
import { nameOf } from "../../state/ids.ts";
import { checkHandsFree, gunOf, heldItem, itemCard, itemsOf, shotsLeft } from "../../state/inventory.ts";
import { isMonster, isShape, modelOf, survivorProfile, survivorsOf, talentOf } from "../../state/models.ts";
import type { Item, Model, Table } from "../../state/table.ts";
import type { ActionRule, HorrorPlay } from "../../types.ts";
import { isFloodlit } from "../board/light.ts";
import { canSee, modelsInLine } from "../board/sight.ts";
import { loseSnapFire, wound } from "../world/harm.ts";
import { makeNoise } from "../world/noise.ts";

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
  if (item.jammed) return forbid(20, "That gun is jammed");
  return shotsLeft(table, item) === 0 ? forbid(51, "That gun is empty") : checkHandsFree(table, model);
}

function heldGun(table: Table, id: string): Gun {
  return must(gunOf(table, must(table.items[id], `item ${id}`)), `gun ${id}`);
}

/** Rules 48 and 55: a gun's numbers for its holder's next shot at that square. */
export function aimedGun(table: Table, model: Model, item: string, at: Square): Gun {
  const gun = heldGun(table, item);
  const talent = model.steadyIn === table.round ? talentOf(table, model.id) : undefined;
  const { bonus = 0, extraWounds = 0 } = talent?.type === "steadyShot" ? talent : {};
  const light = isFloodlit(table, at) ? (table.content.rules.darkness?.lightBonus ?? 0) : 0;
  return { ...gun, hitsOn: Math.max(GUN_DICE, gun.hitsOn - bonus - light), wounds: gun.wounds + extraWounds };
}

/** Rule 50: the Dread that a shot with it adds. */
export function noiseOf({ content }: Table, gun: Gun): number {
  const { dread } = content.rules;
  return dread ? (gun.noise ?? dread.perShot) : 0;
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
  const [inFront] = modelsInLine(play.table, model, modelOf(play.table, shot.aimedAt));
  const struck = must(inFront, "model in line");
  const gun = aimedGun(play.table, model, shot.item, struck);
  const { hitsOn } = gun;
  const dice = rollDice(play.dice, GUN_DICE);
  const outcome = shotOutcome(dice, hitsOn);
  play.emit({ type: "shot", model: model.id, ...shot, target: struck.id, dice, hitsOn, outcome });
  const fired = must(play.table.items[shot.item], `item ${shot.item}`);
  const isUseless = fired.jammed || shotsLeft(play.table, fired) === 0;
  if (isUseless && model.snapFire === shot.item) loseSnapFire(play, model.id);
  if (outcome === "hit") wound(play, struck.id, gun.wounds, model.id, fired.kind);
  makeNoise(play, model, noiseOf(play.table, gun), "shot");
}

export const shoot: ActionRule<"shoot"> = {
  rule: 19,
  cost: (costs) => costs.shoot,
  check(table, model, intent) {
    const target = getOwn(table.models, intent.target);
    if (!target || !isMonster(target)) return forbid(19, "A shot is aimed at a monster on the board");
    if (isShape(table, target)) return forbid(49, "A Shape cannot be aimed at until light shows what it is");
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

/** A card may be both a gun and ammunition, but it cannot fill itself. */
function ammunitionFor(table: Table, { id }: Model, gun: string): Item | undefined {
  return itemsOf(table, id).find((item) => item.id !== gun && itemCard(table, item.kind).reloads);
}

export const reload: ActionRule<"reload"> = {
  rule: 51,
  inHandToHand: true,
  cost: (costs) => costs.reload,
  check(table, model, { item }) {
    const [gun, name] = [heldItem(table, model.id, item), nameOf(table, model.id)];
    if (!gun || !gunOf(table, gun)) return forbid(51, `${name} has no such gun`);
    if (!gun.spent) return forbid(51, "That gun is full");
    return ammunitionFor(table, model, item) ? undefined : forbid(51, `${name} has no ammunition`);
  },
  resolve(play, model, { item }, ap) {
    const ammunition = must(ammunitionFor(play.table, model, item), "item that reloads").id;
    play.emit({ type: "reloaded", model: model.id, item, ammunition, ap });
    if (model.snapFire === ammunition) loseSnapFire(play, model.id);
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
    // An earlier shot may have burst a monster over this survivor.
    const item = play.table.models[survivor.id]?.snapFire;
    const target = play.table.models[monster];
    if (!item || !target || !canHit(play.table, survivor, heldGun(play.table, item), target)) continue;
    if (
      modelsInLine(play.table, survivor, target).every(
        (each) => isMonster(each) && !isShape(play.table, each),
      )
    ) {
      fire(play, survivor, { item, aimedAt: monster, snapFire: true, ap: 0 });
    }
  }
}
