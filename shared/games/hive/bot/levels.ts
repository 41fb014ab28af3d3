import type { Bot } from "../../../engine/bot.ts";
import { type Dice, SeededDice } from "../../../engine/dice.ts";
import { must } from "../../../util/collections.ts";
import type { Intent } from "../intents.ts";
import { checkProvoke, preyOf } from "../rules/monster.ts";
import { outcomeOf } from "../rules/preview.ts";
import { check } from "../rules/referee.ts";
import type { Table } from "../table.ts";
import type { Hive } from "../types.ts";
import { isCharacter } from "../units.ts";
import { judge } from "./judge.ts";
import { bestOf, blurred, rate, rateBy } from "./rating.ts";
import { lookAhead } from "./search.ts";

/** By how many Hits each level may misjudge a choice. For the hard bot, it only breaks near ties. */
const BLUR = { easy: 5, normal: 1, hard: 0.1 };

/** Rule 30: setting the Monster on a foe is free, so it comes before any choice of action. */
function provocation(table: Table, seat: number): Intent | undefined {
  const monster = table.units.find((unit) => !isCharacter(unit));
  if (!monster || table.day === 0 || checkProvoke(table, monster)) return undefined;
  return preyOf(table, monster)?.team === seat ? undefined : { type: "provoke", unit: monster.id };
}

function botThat(chooses: (table: Table, seat: number, dice: Dice) => Intent): Bot<Hive> {
  return ({ table, seat, seed }) => [provocation(table, seat) ?? chooses(table, seat, new SeededDice(seed))];
}

/** Like a newcomer, it never thinks of the reply, and does something of use but often not of the most. */
export const easy = botThat((table, seat, dice) => {
  const rated = rateBy(table, seat, (after) => judge(after, seat));
  const idle = must(rated[0], "choice");
  const useful = rated.filter(({ score }) => score > idle.score);
  const intent = useful.length > 0 ? bestOf(blurred(useful, BLUR.easy, dice)) : idle.intent;
  return dice.roll(2) === 1 ? intent : softened(table, seat, intent);
});

/** The same Attack on the same foes, less an ability that only added to it, unless it would have won. */
function softened(table: Table, seat: number, intent: Intent): Intent {
  if (intent.type !== "act" || outcomeOf(table, seat, intent).table.ending) return intent;
  const softer = intent.use.map((_, index) => ({ ...intent, use: intent.use.toSpliced(index, 1) }));
  return softer.find((each) => each.targets.length > 0 && !check(table, seat, each)) ?? intent;
}

export const normal = botThat((table, seat, dice) => bestOf(blurred(rate(table, seat), BLUR.normal, dice)));

export const hard = botThat((table, seat, dice) => {
  const rated = blurred(rate(table, seat), BLUR.hard, dice);
  return bestOf(rated.length > 1 ? lookAhead(table, seat, rated, dice) : rated);
});
