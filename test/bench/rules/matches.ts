import { SeededDice } from "../../../shared/engine/dice.ts";
import { decide, start } from "../../../shared/engine/play.ts";

/** Microseconds of CPU that this process spends on some work. */
export function cpuUs(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
}

/** Plays a recording again as a room would, with new dice for each action. `around` runs each action. */
export function replay(game, { seed, salts, options, lineups, moves }, around = (act) => act()) {
  let dice = new SeededDice(seed, salts);
  let { table } = start(game, game.content(options), lineups, dice);
  for (const { seat, intent } of moves) {
    around(() => {
      dice = new SeededDice(seed, salts, dice.rolls);
      const outcome = decide(game, table, seat, game.intent.parse(intent), dice);
      ({ table } = outcome);
      return outcome;
    });
  }
}
