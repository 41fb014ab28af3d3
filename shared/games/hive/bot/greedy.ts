import type { Bot } from "../../../engine/bot.ts";
import { SeededDice } from "../../../engine/dice.ts";
import { sum } from "../../../util/collections.ts";
import { distance } from "../ring.ts";
import type { Table } from "../table.ts";
import type { Hive } from "../types.ts";
import { isCharacter, isPlaced } from "../units.ts";
import { bestOf, blurred, rateBy } from "./rating.ts";

/** Against one Hit off a foe. */
const GREED = { kill: 2, ownHit: 0.5, step: 0.05, tie: 0.001 };

/** A foe's last Hits count a little more than its first, so that of two equal blows the weaker foe takes one. */
function tally(table: Table, seat: number): number {
  const living = table.units.filter((unit) => isCharacter(unit) && unit.hits > 0);
  const foes = living.filter(({ team }) => team !== seat);
  const own = living.filter(({ team }) => team === seat);
  const goals = table.quake ? [table.quake.safe] : foes.flatMap(({ at }) => at ?? []);
  const steps = own
    .filter(isPlaced)
    .map(({ at }) => Math.min(table.ring, ...goals.map((goal) => distance(table.ring, at, goal))));
  return (
    GREED.ownHit * sum(own.map(({ hits }) => hits)) -
    sum(foes.map(({ hits }) => GREED.kill + hits + Math.sqrt(hits))) -
    GREED.step * sum(steps)
  );
}

/** The benchmark: the most damage that one action can do, or else a step towards the nearest foe or safety. */
export const greedy: Bot<Hive> = ({ table, seat, seed }) => {
  const rated = rateBy(table, seat, (after) => tally(after, seat));
  return [bestOf(blurred(rated, GREED.tie, new SeededDice(seed)))];
};
