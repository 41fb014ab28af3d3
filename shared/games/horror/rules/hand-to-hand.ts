import { rollDice } from "../../../engine/dice.ts";
import { forbid, type Refusal } from "../../../engine/refusal.ts";
import { getOwn } from "../../../util/collections.ts";
import type { MeleeRoll } from "../state/events.ts";
import { arcOf, facingTo, type Square } from "../state/geometry.ts";
import { itemsOf } from "../state/inventory.ts";
import { isMonster, modelOf, nameOf, profileOf, touch } from "../state/models.ts";
import type { Model, Table } from "../state/table.ts";
import type { ActionRule, HorrorPlay } from "../types.ts";
import { loseSnapFire, wound } from "./effects.ts";

/** Rule 26. */
export function isRearAttack(attacker: Square, defender: Model): boolean {
  return arcOf(defender.facing, facingTo(defender, attacker)) === "rear";
}

function faces(model: Model, other: Square): boolean {
  return arcOf(model.facing, facingTo(model, other)) === "front";
}

/** Rules 24, 25 and 29. */
export function checkAttack(table: Table, attacker: Model, target: Model): Refusal | undefined {
  const name = nameOf(table, target.id);
  if (isMonster(attacker) === isMonster(target)) return forbid(25, `${name} is not an enemy`);
  if (!touch(table, attacker, target)) return forbid(25, `${name} is not in a square that touches`);
  if (isMonster(attacker) || faces(attacker, target) || attacker.foes.includes(target.id)) return undefined;
  return forbid(25, "A survivor attacks only into its three front squares");
}

/** A model's own modifier, and that of its best weapon. */
export function modifierOf(table: Table, model: Model): number {
  const weapons = itemsOf(table, model.id).map(({ kind }) => table.content.items[kind].modifier ?? 0);
  return profileOf(table, model).modifier + Math.max(0, ...weapons);
}

/** Rules 25, 26 and 28. */
export function meleeRoll(dice: readonly number[], modifier: number, fromBehind: boolean): MeleeRoll {
  return { dice, modifier, total: Math.max(...dice) - Number(fromBehind) + modifier };
}

/** Rule 25: the lower total takes the wound. */
export function loserOf(attack: MeleeRoll, defence: MeleeRoll): "attacker" | "defender" | undefined {
  if (attack.total === defence.total) return undefined;
  return attack.total < defence.total ? "attacker" : "defender";
}

export function fight(play: HorrorPlay, attacker: Model, defender: Model, ap: number): void {
  const turnTo = (model: Model, other: Model) => {
    const facing = facingTo(model, other);
    if (facing !== model.facing) play.emit({ type: "turned", model: model.id, facing, ap: 0 });
  };
  const roll = (model: Model, fromBehind: boolean) => {
    const dice = rollDice(play.dice, profileOf(play.table, model).dice);
    return meleeRoll(dice, modifierOf(play.table, model), fromBehind);
  };

  if (isMonster(attacker) || !faces(attacker, defender)) {
    turnTo(attacker, defender);
    loseSnapFire(play, attacker.id);
  }
  loseSnapFire(play, defender.id);

  const rear = isRearAttack(attacker, defender);
  const attack = roll(attacker, false);
  const defence = roll(defender, rear);
  play.emit({ type: "fought", model: attacker.id, target: defender.id, rear, attack, defence, ap });
  const loser = loserOf(attack, defence);
  if (loser === "attacker") wound(play, attacker.id, 1, defender.id);
  if (loser === "defender") wound(play, defender.id, 1, attacker.id);

  // Rules 27 and 28: it continues only when both live.
  if (!play.table.models[attacker.id] || !play.table.models[defender.id]) return;
  if (!attacker.foes.includes(defender.id))
    play.emit({ type: "engaged", model: attacker.id, foe: defender.id });
  if (!faces(defender, attacker)) turnTo(defender, attacker);
}

export const attack: ActionRule<"attack"> = {
  rule: 25,
  inHandToHand: true,
  cost: (costs) => costs.attack,
  check(table, model, intent) {
    const target = getOwn(table.models, intent.target);
    return target ? checkAttack(table, model, target) : forbid(25, "That model is not on the board");
  },
  resolve: (play, model, { target }, ap) => fight(play, model, modelOf(play.table, target), ap),
};
