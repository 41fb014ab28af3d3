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
import { choicesOf } from "./candidates.ts";
import { judge } from "./evaluate.ts";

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

/** A search follows this many choices, each for at most this many actions, and stops at this many positions. */
const MOST = { lines: 6, actions: 12, positions: 1200 };

/** With more living units than this, a position takes longer to judge, and the search has fewer of them. */
const CROWD = 12;

/** The share of a choice's first score that it keeps, as the foes may not play as imagined. */
const FIRST_GLANCE = 0.4;

/** A line that gains more Hits than this on its first score usually needs a foe to blunder. */
const MOST_HOPE = 10;

/**
 * Takes the most promising choices, and judges each again after playing on to the end of tomorrow, with
 * every team making the choice that looks best to it. `guesses` stand in for the dice.
 */
export function lookAhead(
  table: Table,
  seat: number,
  rated: readonly Rated[],
  guesses: Dice,
): readonly Rated[] {
  // Nobody knows where a quake will leave safe, so none is imagined.
  const start = { ...table, lastHurtDay: table.day };
  const lines: Rated[] = [];
  const living = table.units.filter(({ hits }) => hits > 0).length;
  const allowed = MOST.positions * Math.min(1, CROWD / living);
  let positions = rated.length;
  for (const { intent, score } of rated.toSorted((a, b) => b.score - a.score).slice(0, MOST.lines)) {
    let now = played(start, seat, intent, guesses);
    for (let actions = 0; actions < MOST.actions && !now.ending && now.day <= table.day + 1; actions++) {
      const waiting = seatsToAct(now);
      const mover = waiting.includes(seat) ? seat : waiting[0];
      if (mover === undefined) {
        now = played(now, SERVER, { type: "endDay" }, guesses);
        continue;
      }
      const replies = rate(now, mover);
      positions += replies.length;
      if (positions > allowed) return lines.length > 0 ? lines : rated;
      now = played(now, mover, bestOf(replies), guesses);
    }
    const next = now.turn === undefined ? 0 : now.order.indexOf(now.turn);
    const outlook = Math.min(judge(now, seat, next), score + MOST_HOPE);
    lines.push({ intent, score: outlook + FIRST_GLANCE * score });
  }
  return lines;
}

function played(table: Table, seat: number, intent: Intent, dice: Dice): Table {
  return record<Hive>(hive, table, dice, (play) => hive.resolve(play, seat, intent)).table;
}
