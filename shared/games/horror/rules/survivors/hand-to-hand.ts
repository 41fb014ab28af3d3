import { rollDice } from "../../../../engine/dice.ts";
import { forbid, type Refusal } from "../../../../engine/refusal.ts";
import { getOwn, minBy } from "../../../../util/collections.ts";
import type { MeleeRoll } from "../../state/events.ts";
import { arcOf, facingTo, type Square } from "../../state/geometry.ts";
import { nameOf } from "../../state/ids.ts";
import { checkHandsFree, itemCard, itemsOf } from "../../state/inventory.ts";
import { isBystander, isDown, isMonster, modelOf, profileOf, touch } from "../../state/models.ts";
import type { Item, Model, Table } from "../../state/table.ts";
import type { ActionRule, HorrorPlay } from "../../types.ts";
import { isSpared, loseSnapFire, wound } from "../world/harm.ts";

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

/** The weapon that a model fights with: the one with the best modifier, and of those the one that wounds most. */
export function bladeOf(table: Table, model: Model): Item | undefined {
  const blades = itemsOf(table, model.id).filter(({ kind }) => itemCard(table, kind).modifier !== undefined);
  const best = Math.max(...blades.map(({ kind }) => itemCard(table, kind).modifier ?? 0));
  const sharpest = blades.filter(({ kind }) => itemCard(table, kind).modifier === best);
  return minBy(sharpest, ({ kind }) => -(itemCard(table, kind).wounds ?? 1));
}

/** A model's own modifier, and that of its weapon. */
export function modifierOf(table: Table, model: Model): number {
  const blade = bladeOf(table, model);
  return profileOf(table, model).modifier + ((blade && itemCard(table, blade.kind).modifier) ?? 0);
}

/** The wounds that a model deals when it wins. */
export function blowOf(table: Table, model: Model): number {
  const blade = bladeOf(table, model);
  return (blade && itemCard(table, blade.kind).wounds) ?? 1;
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

/** Who is hurt: the loser, unless rule 52 or 53 spares it. */
export function hurtBy(
  table: Table,
  [attacker, defender]: readonly [Model, Model],
  attack: MeleeRoll,
  defence: MeleeRoll,
): ReturnType<typeof loserOf> {
  const loser = loserOf(attack, defence);
  if (loser === "defender") return isSpared(table, defender) ? undefined : loser;
  if (!loser || !isMonster(attacker)) return loser;
  const isHelpless = isDown(defender) || isBystander(table, defender.id);
  const isHeldOff = defence.total - attack.total < (table.content.rules.teeth?.margin ?? 0);
  return isHelpless || isHeldOff ? undefined : loser;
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
  const hurt = hurtBy(play.table, [attacker, defender], attack, defence);
  const sparing = hurt === loserOf(attack, defence) ? {} : { spared: true as const };
  play.emit({
    type: "fought",
    model: attacker.id,
    target: defender.id,
    rear,
    attack,
    defence,
    ...sparing,
    ap,
  });
  if (hurt) {
    const [winner, loser] = hurt === "attacker" ? [defender, attacker] : [attacker, defender];
    wound(play, loser.id, blowOf(play.table, winner), winner.id, bladeOf(play.table, winner)?.kind);
  }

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
    if (!target) return forbid(25, "That model is not on the board");
    return checkAttack(table, model, target) ?? checkHandsFree(table, model);
  },
  resolve: (play, model, { target }, ap) => fight(play, model, modelOf(play.table, target), ap),
};
