import { times } from "../../../util/collections.ts";
import type { Gun } from "../content/types.ts";
import { profileOf, survivorProfile } from "../state/models.ts";
import type { Model, Table } from "../state/table.ts";
import { isRearAttack, loserOf, meleeRoll, modifierOf } from "./hand-to-hand.ts";
import { GUN_DICE, shotOutcome, unjamOutcome } from "./shooting.ts";

const FACES = times(6, (index) => index + 1);

function everyRoll(dice: number): number[][] {
  return dice === 0 ? [[]] : everyRoll(dice - 1).flatMap((roll) => FACES.map((face) => [...roll, face]));
}

/** Exact probabilities, by passing every possible roll to the function that the rules use. */
function oddsOf<Outcome extends string>(
  outcomes: readonly Outcome[],
  dice: number,
  outcomeOf: (roll: number[]) => Outcome,
): Record<Outcome, number> {
  const rolled = everyRoll(dice).map(outcomeOf);
  const share = (outcome: Outcome) => rolled.filter((each) => each === outcome).length / rolled.length;
  return Object.fromEntries(outcomes.map((outcome) => [outcome, share(outcome)])) as Record<Outcome, number>;
}

export function shotOdds(gun: Gun) {
  return oddsOf(["hit", "miss", "jam"], GUN_DICE, (roll) => shotOutcome(roll, gun.hitsOn));
}

/** The wounds that one shot deals on average. Those beyond what would kill the target count for nothing. */
export function expectedWounds(table: Table, gun: Gun, target: Model): number {
  return shotOdds(gun).hit * Math.min(gun.wounds, profileOf(table, target).wounds - target.wounds);
}

export function unjamOdds(table: Table, survivor: Model) {
  const needs = survivorProfile(table, survivor.id).unjamsOn;
  return oddsOf(["cleared", "stuck", "broken"], GUN_DICE, (roll) => unjamOutcome(roll, needs));
}

/** From the attacker's side. */
export function fightOdds(table: Table, attacker: Model, defender: Model) {
  const attackDice = profileOf(table, attacker).dice;
  const attackModifier = modifierOf(table, attacker);
  const defenceModifier = modifierOf(table, defender);
  const rear = isRearAttack(attacker, defender);
  return oddsOf(["win", "tie", "lose"], attackDice + profileOf(table, defender).dice, (roll) => {
    const attack = meleeRoll(roll.slice(0, attackDice), attackModifier, false);
    const loser = loserOf(attack, meleeRoll(roll.slice(attackDice), defenceModifier, rear));
    if (!loser) return "tie";
    return loser === "defender" ? "win" : "lose";
  });
}
