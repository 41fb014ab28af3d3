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

/** One-ply search: scores each candidate intent by the table that it leaves. */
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

/** One-ply search with the full evaluation, which estimates the Attacks that could follow. */
export function rate(table: Table, seat: number): Rated[] {
  const place = table.order.indexOf(seat);
  const isLive = table.content.options.pace === "live";
  return rateBy(table, seat, (after, intent) =>
    evaluate(after, seat, isLive && !isFree(intent) ? place + 1 : place),
  );
}

const NOISE_STEPS = times(16, (step) => step / 16);

/** Adds up to `noise` to each score. One shuffle serves them all, as each seeded roll costs a hash. */
export function withNoise(rated: readonly Rated[], noise: number, dice: Dice): Rated[] {
  const steps = dice.shuffle("shades", NOISE_STEPS);
  return rated.map(({ intent, score }, index) => ({
    intent,
    score: score + noise * must(steps[index % steps.length], "noise step"),
  }));
}

export function bestOf(rated: readonly Rated[]): Intent {
  const best = minBy(rated, ({ score }) => -score);
  return must(best, "choice").intent;
}

/** The most rollouts in a search, actions in a rollout, and positions evaluated in all. */
const LIMITS = { rollouts: 6, actions: 12, positions: 1200 };

/** With more living units than this, evaluation is slower, so the budget of positions shrinks in proportion. */
const FULL_BUDGET_UNITS = 12;

/** How much of the one-ply score is added to a rollout's, as the foes may not play as simulated. */
const STATIC_SCORE_WEIGHT = 0.4;

/** Caps a rollout's gain over its one-ply score, in Hits: a larger one usually depends on a foe's blunder. */
const MAX_ROLLOUT_GAIN = 10;

/**
 * Scores the best candidates again by greedy rollout: every team plays its best one-ply choice until the end
 * of tomorrow. `dice` are the bot's own, not the match's.
 */
export function rateByRollout(
  table: Table,
  seat: number,
  rated: readonly Rated[],
  dice: Dice,
): readonly Rated[] {
  // Postpones the quake beyond the rollout, as its safe location cannot be known.
  const start = { ...table, lastHurtDay: table.day };
  const rollouts: Rated[] = [];
  const living = table.units.filter(({ hits }) => hits > 0).length;
  const allowed = LIMITS.positions * Math.min(1, FULL_BUDGET_UNITS / living);
  let positions = rated.length;
  for (const { intent, score } of rated.toSorted((a, b) => b.score - a.score).slice(0, LIMITS.rollouts)) {
    let now = tableAfter(start, seat, intent, dice);
    for (let actions = 0; actions < LIMITS.actions && !now.ending && now.day <= table.day + 1; actions++) {
      const waiting = seatsToAct(now);
      const mover = waiting.includes(seat) ? seat : waiting[0];
      if (mover === undefined) {
        now = tableAfter(now, SERVER, { type: "endDay" }, dice);
        continue;
      }
      const replies = rate(now, mover);
      positions += replies.length;
      if (positions > allowed) return rollouts.length > 0 ? rollouts : rated;
      now = tableAfter(now, mover, bestOf(replies), dice);
    }
    const next = now.turn === undefined ? 0 : now.order.indexOf(now.turn);
    const rolloutScore = Math.min(evaluate(now, seat, next), score + MAX_ROLLOUT_GAIN);
    rollouts.push({ intent, score: rolloutScore + STATIC_SCORE_WEIGHT * score });
  }
  return rollouts;
}

function tableAfter(table: Table, seat: number, intent: Intent, dice: Dice): Table {
  return record<Hive>(hive, table, dice, (play) => hive.resolve(play, seat, intent)).table;
}
