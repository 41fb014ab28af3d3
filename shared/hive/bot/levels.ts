import type { Bot, Briefing } from "../../bot.ts";
import { must, times } from "../../collections.ts";
import { type Dice, SeededDice } from "../../dice.ts";
import type { Intent } from "../intents.ts";
import { checkProvoke, preyOf } from "../rules/monster.ts";
import { outcomeOf } from "../rules/preview.ts";
import type { Table } from "../table.ts";
import type { Hive } from "../types.ts";
import { isCharacter } from "../units.ts";
import { choicesOf } from "./choices.ts";
import { judge } from "./judge.ts";
import { bestOf, lookAhead, type Rated, rate } from "./search.ts";

/** By how many Hits each level may misjudge a choice. For the hard bot, it only breaks near ties. */
export const BLUR = { easy: 5, normal: 1, hard: 0.1 };

const SHADES = times(16, (shade) => shade / 16);

export function blurred(rated: readonly Rated[], blur: number, dice: Dice): Rated[] {
  const shades = dice.shuffle("shades", SHADES);
  return rated.map(({ intent, score }, index) => ({
    intent,
    score: score + blur * must(shades[index % shades.length], "shade"),
  }));
}

/** Rule 30: setting the Monster on a foe is free, so it comes before any choice of action. */
function provocation(table: Table, seat: number): Intent | undefined {
  const monster = table.units.find((unit) => !isCharacter(unit));
  if (!monster || table.day === 0 || checkProvoke(table, monster)) return undefined;
  return preyOf(table, monster)?.team === seat ? undefined : { type: "provoke", unit: monster.id };
}

function botThat(weighs: (briefing: Briefing<Hive>, dice: Dice) => Rated[]): Bot<Hive> {
  return (briefing) => [
    provocation(briefing.table, briefing.seat) ?? bestOf(weighs(briefing, new SeededDice(briefing.seed))),
  ];
}

/** It never thinks of the reply. Whatever it does is of some use, but often not of the most. */
export const easy = botThat(({ table, seat }, dice) => {
  const rated = choicesOf(table, seat).map((intent) => ({
    intent,
    score: judge(outcomeOf(table, seat, intent).table, seat),
  }));
  const idle = must(rated[0], "choice").score;
  const useful = rated.filter(({ score }) => score > idle);
  return blurred(
    useful.length > 0 ? useful : rated.filter(({ score }) => score === idle).slice(0, 1),
    BLUR.easy,
    dice,
  );
});

export const normal = botThat(({ table, seat }, dice) => blurred(rate(table, seat), BLUR.normal, dice));

export const hard = botThat(({ table, seat }, dice) => {
  const rated = blurred(rate(table, seat), BLUR.hard, dice);
  return rated.length > 1 ? lookAhead(table, seat, rated, dice) : rated;
});
