import { SeededDice } from "../../../shared/engine/dice.ts";
import { decide, start } from "../../../shared/engine/play.ts";
import { horrorBots } from "../../../shared/games/horror/bot/bots.ts";
import { horror } from "../../../shared/games/horror/game.ts";
import { worstMatch } from "../../shared/games/horror/generated/worst-cases.ts";
import { cpuUs } from "./matches.ts";

const ROUNDS = 3;
const MAX_DECISIONS = 40;

/** The slowest action and bot decision in milliseconds of CPU, and the most events, over a case's first rounds. */
export function measureWorstCase(worstCase) {
  const { content, lineups } = worstMatch(worstCase);
  const dice = new SeededDice("worst");
  const worst = { actionMs: 0, botMs: 0, events: 0 };
  const timed = (key, work) => {
    let result: ReturnType<typeof work>;
    const us = cpuUs(() => {
      result = work();
    });
    worst[key] = Math.max(worst[key], Math.round(us / 1000));
    worst.events = Math.max(worst.events, result.events?.length ?? 0);
    return result;
  };

  let { table } = timed("actionMs", () => start(horror, content, lineups, dice));
  for (let decisions = 0; decisions < MAX_DECISIONS && table.round <= ROUNDS && !table.winner; decisions++) {
    const [seat] = horror.seatsToAct(table);
    const plan = timed("botMs", () => horrorBots.byName.normal({ table, seat, seed: "bot", people: [] }));
    for (const intent of horrorBots.condense(plan))
      if (!table.winner) ({ table } = timed("actionMs", () => decide(horror, table, seat, intent, dice)));
  }
  return worst;
}
