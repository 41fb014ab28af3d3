import { minBy, must } from "../../collections.ts";
import type { Dice } from "../../dice.ts";
import { SERVER } from "../../game.ts";
import { record } from "../../play.ts";
import { hive } from "../game.ts";
import type { Intent } from "../intents.ts";
import { outcomeOf } from "../rules/preview.ts";
import { isFree } from "../rules/referee.ts";
import { seatsToAct } from "../rules/turns.ts";
import type { Table } from "../table.ts";
import type { Hive } from "../types.ts";
import { choicesOf } from "./choices.ts";
import { judge } from "./judge.ts";

export interface Rated {
  readonly intent: Intent;
  readonly score: number;
}

/** A search stops at this many positions, and follows no more lines than this, none for more actions. */
export const SEARCH = { positions: 1200, lines: 6, actions: 12, glance: 0.25, days: 1 };

/** Every choice, judged by the table that it leaves. */
export function rate(table: Table, seat: number): Rated[] {
  const place = table.order.indexOf(seat);
  const isLive = table.content.options.pace === "live";
  return choicesOf(table, seat).map((intent) => {
    const next = isLive && !isFree(intent) ? place + 1 : place;
    return { intent, score: judge(outcomeOf(table, seat, intent).table, seat, next) };
  });
}

/**
 * Takes the most promising choices, and judges each again after playing on to the end of tomorrow, with
 * every team making the choice that looks best to it. `guesses` stand in for the dice.
 */
export function lookAhead(table: Table, seat: number, rated: readonly Rated[], guesses: Dice): Rated[] {
  // Nobody knows where a quake will leave safe, so none is imagined.
  const start = { ...table, lastHurtDay: table.day };
  const lines: Rated[] = [];
  let positions = rated.length;
  for (const { intent, score } of rated.toSorted((a, b) => b.score - a.score).slice(0, SEARCH.lines)) {
    let now = played(start, seat, intent, guesses);
    for (
      let actions = 0;
      actions < SEARCH.actions && !now.ending && now.day <= table.day + SEARCH.days;
      actions++
    ) {
      const waiting = seatsToAct(now);
      const mover = waiting.includes(seat) ? seat : waiting[0];
      if (mover === undefined) {
        now = played(now, SERVER, { type: "endDay" }, guesses);
        continue;
      }
      const replies = rate(now, mover);
      positions += replies.length;
      if (positions > SEARCH.positions) return lines.length > 0 ? lines : [...rated];
      now = played(now, mover, bestOf(replies), guesses);
    }
    const next = now.turn === undefined ? 0 : now.order.indexOf(now.turn);
    lines.push({ intent, score: judge(now, seat, next) + SEARCH.glance * score });
  }
  return lines;
}

export function bestOf(rated: readonly Rated[]): Intent {
  return must(
    minBy(rated, ({ score }) => -score),
    "choice",
  ).intent;
}

function played(table: Table, seat: number, intent: Intent, dice: Dice): Table {
  return record<Hive>(hive, table, dice, (play) => hive.resolve(play, seat, intent)).table;
}
