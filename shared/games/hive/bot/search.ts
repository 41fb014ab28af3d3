import type { Dice } from "../../../engine/dice.ts";
import { SERVER } from "../../../engine/game.ts";
import { record } from "../../../engine/play.ts";
import { hive } from "../game.ts";
import type { Intent } from "../intents.ts";
import { seatsToAct } from "../rules/turns.ts";
import type { Table } from "../table.ts";
import type { Hive } from "../types.ts";
import { judge } from "./judge.ts";
import { bestOf, type Rated, rate } from "./rating.ts";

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
