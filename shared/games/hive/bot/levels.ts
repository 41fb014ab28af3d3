import type { Bot } from "../../../engine/bot.ts";
import { type Dice, SeededDice } from "../../../engine/dice.ts";
import { must, sum } from "../../../util/collections.ts";
import { check, outcomeOf } from "../rules/actions.ts";
import { checkProvoke, preyOf } from "../rules/monster.ts";
import type { Intent } from "../state/intents.ts";
import { distance } from "../state/ring.ts";
import type { Table } from "../state/table.ts";
import { isCharacter, isPlaced } from "../state/units.ts";
import type { Hive } from "../types.ts";
import { evaluate } from "./evaluate.ts";
import { bestOf, rate, rateBy, rateByRollout, withNoise } from "./search.ts";

/** The most noise that each level adds to a score, in Hits. For the hard bot, it only breaks near ties. */
const NOISE = { easy: 5, normal: 1, hard: 0.1 };

/** Rule 30: setting the Monster on a foe is free, so it comes before any choice of action. */
function provokeIntent(table: Table, seat: number): Intent | undefined {
  const monster = table.units.find((unit) => !isCharacter(unit));
  if (!monster || table.day === 0 || checkProvoke(table, monster)) return undefined;
  return preyOf(table, monster)?.team === seat ? undefined : { type: "provoke", unit: monster.id };
}

function botFrom(chooses: (table: Table, seat: number, dice: Dice) => Intent): Bot<Hive> {
  return ({ table, seat, seed }) => [
    provokeIntent(table, seat) ?? chooses(table, seat, new SeededDice(seed)),
  ];
}

/** Ignores replies, chooses noisily among the intents that beat doing nothing, and weakens half of its Attacks. */
export const easy = botFrom((table, seat, dice) => {
  const rated = rateBy(table, seat, (after) => evaluate(after, seat));
  const idle = must(rated[0], "choice");
  const useful = rated.filter(({ score }) => score > idle.score);
  const intent = useful.length > 0 ? bestOf(withNoise(useful, NOISE.easy, dice)) : idle.intent;
  return dice.roll(2) === 1 ? intent : weakened(table, seat, intent);
});

/** The same Attack with one ability left out, if that is legal. An Attack that ends the match is kept whole. */
function weakened(table: Table, seat: number, intent: Intent): Intent {
  if (intent.type !== "act" || outcomeOf(table, seat, intent).table.ending) return intent;
  const weaker = intent.use.map((_, index) => ({ ...intent, use: intent.use.toSpliced(index, 1) }));
  return weaker.find((each) => each.targets.length > 0 && !check(table, seat, each)) ?? intent;
}

export const normal = botFrom((table, seat, dice) =>
  bestOf(withNoise(rate(table, seat), NOISE.normal, dice)),
);

export const hard = botFrom((table, seat, dice) => {
  const rated = withNoise(rate(table, seat), NOISE.hard, dice);
  return bestOf(rated.length > 1 ? rateByRollout(table, seat, rated, dice) : rated);
});

/** In Hits taken off a foe. */
const GREEDY_WEIGHTS = { kill: 2, ownHit: 0.5, step: 0.05, tie: 0.001 };

/**
 * The square root makes a foe's last Hits count for more, so that of two equal Attacks the one on the weaker
 * foe wins.
 */
function greedyScore(table: Table, seat: number): number {
  const living = table.units.filter((unit) => isCharacter(unit) && unit.hits > 0);
  const foes = living.filter(({ team }) => team !== seat);
  const own = living.filter(({ team }) => team === seat);
  const goals = table.quake ? [table.quake.safe] : foes.flatMap(({ at }) => at ?? []);
  const steps = own
    .filter(isPlaced)
    .map(({ at }) => Math.min(table.ring, ...goals.map((goal) => distance(table.ring, at, goal))));
  return (
    GREEDY_WEIGHTS.ownHit * sum(own.map(({ hits }) => hits)) -
    sum(foes.map(({ hits }) => GREEDY_WEIGHTS.kill + hits + Math.sqrt(hits))) -
    GREEDY_WEIGHTS.step * sum(steps)
  );
}

/**
 * The baseline for measuring the others: the most damage in one action, or else a Move towards the nearest foe
 * or safety.
 */
export const greedy: Bot<Hive> = ({ table, seat, seed }) => {
  const rated = rateBy(table, seat, (after) => greedyScore(after, seat));
  return [bestOf(withNoise(rated, GREEDY_WEIGHTS.tie, new SeededDice(seed)))];
};
