import type { Dice } from "../../../engine/dice.ts";
import { SERVER } from "../../../engine/game.ts";
import { record } from "../../../engine/play.ts";
import { minBy, must, times } from "../../../util/collections.ts";
import { hive } from "../game.ts";
import { isFree, outcomeOf } from "../rules/actions.ts";
import { seatsToAct } from "../rules/turns.ts";
import type { Intent } from "../state/intents.ts";
import type { Table } from "../state/table.ts";
import type { Hive } from "../types.ts";
import { candidateIntents } from "./candidates.ts";
import { evaluate } from "./evaluate.ts";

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
  return candidateIntents(table, seat).map((intent) => ({
    intent,
    score: scoreOf(outcomeOf(table, seat, intent).table, intent),
  }));
}

/** Every choice, with an eye to the blows that could follow it. */
export function rate(table: Table, seat: number): Rated[] {
  const place = table.order.indexOf(seat);
  const isLive = table.content.options.pace === "live";
  return rateBy(table, seat, (after, intent) =>
    evaluate(after, seat, isLive && !isFree(intent) ? place + 1 : place),
  );
}

const NOISE_STEPS = times(16, (step) => step / 16);

/** Adds up to `blur` to each score. One shuffle serves them all, as the dice are slow to roll. */
export function withNoise(rated: readonly Rated[], noise: number, dice: Dice): Rated[] {
  const steps = dice.shuffle("shades", NOISE_STEPS);
  return rated.map(({ intent, score }, index) => ({
    intent,
    score: score + noise * must(steps[index % steps.length], "shade"),
  }));
}

export function bestOf(rated: readonly Rated[]): Intent {
  const best = minBy(rated, ({ score }) => -score);
  return must(best, "choice").intent;
}

/** A search follows this many choices, each for at most this many actions, and stops at this many positions. */
const LIMITS = { lines: 6, actions: 12, positions: 1200 };

/** With more living units than this, a position takes longer to judge, and the search has fewer of them. */
const FULL_BUDGET_UNITS = 12;

/** The share of a choice's first score that it keeps, as the foes may not play as imagined. */
const STATIC_SCORE_WEIGHT = 0.4;

/** A line that gains more Hits than this on its first score usually needs a foe to blunder. */
const MAX_ROLLOUT_GAIN = 10;

/**
 * Takes the most promising choices, and judges each again after playing on to the end of tomorrow, with
 * every team making the choice that looks best to it. `guesses` stand in for the dice.
 */
export function rateByRollout(
  table: Table,
  seat: number,
  rated: readonly Rated[],
  guesses: Dice,
): readonly Rated[] {
  // Nobody knows where a quake will leave safe, so none is imagined.
  const start = { ...table, lastHurtDay: table.day };
  const lines: Rated[] = [];
  const living = table.units.filter(({ hits }) => hits > 0).length;
  const allowed = LIMITS.positions * Math.min(1, FULL_BUDGET_UNITS / living);
  let positions = rated.length;
  for (const { intent, score } of rated.toSorted((a, b) => b.score - a.score).slice(0, LIMITS.lines)) {
    let now = tableAfter(start, seat, intent, guesses);
    for (let actions = 0; actions < LIMITS.actions && !now.ending && now.day <= table.day + 1; actions++) {
      const waiting = seatsToAct(now);
      const mover = waiting.includes(seat) ? seat : waiting[0];
      if (mover === undefined) {
        now = tableAfter(now, SERVER, { type: "endDay" }, guesses);
        continue;
      }
      const replies = rate(now, mover);
      positions += replies.length;
      if (positions > allowed) return lines.length > 0 ? lines : rated;
      now = tableAfter(now, mover, bestOf(replies), guesses);
    }
    const next = now.turn === undefined ? 0 : now.order.indexOf(now.turn);
    const rolloutScore = Math.min(evaluate(now, seat, next), score + MAX_ROLLOUT_GAIN);
    lines.push({ intent, score: rolloutScore + STATIC_SCORE_WEIGHT * score });
  }
  return lines;
}

function tableAfter(table: Table, seat: number, intent: Intent, dice: Dice): Table {
  return record<Hive>(hive, table, dice, (play) => hive.resolve(play, seat, intent)).table;
}
