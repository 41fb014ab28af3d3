import type { Dice } from "../../../engine/dice.ts";
import { minBy, must, times } from "../../../util/collections.ts";
import type { Intent } from "../intents.ts";
import { outcomeOf } from "../rules/preview.ts";
import { isFree } from "../rules/referee.ts";
import type { Table } from "../table.ts";
import { choicesOf } from "./choices.ts";
import { judge } from "./judge.ts";

export interface Rated {
  readonly intent: Intent;
  readonly score: number;
}

/** Every choice, scored by the table that it leaves. */
export function rateBy(
  table: Table,
  seat: number,
  scoreOf: (after: Table, intent: Intent) => number,
): Rated[] {
  return choicesOf(table, seat).map((intent) => ({
    intent,
    score: scoreOf(outcomeOf(table, seat, intent).table, intent),
  }));
}

/** Every choice, with an eye to the blows that could follow it. */
export function rate(table: Table, seat: number): Rated[] {
  const place = table.order.indexOf(seat);
  const isLive = table.content.options.pace === "live";
  return rateBy(table, seat, (after, intent) =>
    judge(after, seat, isLive && !isFree(intent) ? place + 1 : place),
  );
}

const SHADES = times(16, (shade) => shade / 16);

/** Adds up to `blur` to each score. One shuffle serves them all, as the dice are slow to roll. */
export function blurred(rated: readonly Rated[], blur: number, dice: Dice): Rated[] {
  const shades = dice.shuffle("shades", SHADES);
  return rated.map(({ intent, score }, index) => ({
    intent,
    score: score + blur * must(shades[index % shades.length], "shade"),
  }));
}

export function bestOf(rated: readonly Rated[]): Intent {
  const best = minBy(rated, ({ score }) => -score);
  return must(best, "choice").intent;
}
