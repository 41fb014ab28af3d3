import { times } from "../../../../util/collections.ts";
import type { Gun } from "../../content/cards.ts";
import { profileOf, survivorProfile } from "../../state/models.ts";
import type { Model, Table } from "../../state/table.ts";
import { hurtBy, isRearAttack, meleeRoll, modifierOf } from "./hand-to-hand.ts";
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

/** The chance that the best of so many dice shows that face. */
function chanceOfBest(face: number, dice: number): number {
  return (face ** dice - (face - 1) ** dice) / FACES.length ** dice;
}

/** From the attacker's side. In a tie nobody is hurt. */
export function fightOdds(table: Table, attacker: Model, defender: Model) {
  const [attackDice, defenceDice] = [profileOf(table, attacker).dice, profileOf(table, defender).dice];
  const [attackModifier, defenceModifier] = [modifierOf(table, attacker), modifierOf(table, defender)];
  const rear = isRearAttack(attacker, defender);
  const odds = { win: 0, tie: 0, lose: 0 };
  for (const [attack, defence] of everyRoll(2) as [number, number][]) {
    const rolls = [
      meleeRoll([attack], attackModifier, false),
      meleeRoll([defence], defenceModifier, rear),
    ] as const;
    const hurt = hurtBy(table, [attacker, defender], ...rolls);
    const outcome = hurt ? ({ defender: "win", attacker: "lose" } as const)[hurt] : "tie";
    odds[outcome] += chanceOfBest(attack, attackDice) * chanceOfBest(defence, defenceDice);
  }
  return odds;
}
