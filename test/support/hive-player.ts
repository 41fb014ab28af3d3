import { deployChoices } from "../../shared/games/hive/rules/deploying.ts";
import { actPlansOf } from "../../shared/games/hive/rules/legal.ts";
import { distance } from "../../shared/games/hive/state/ring.ts";
import { stackOf } from "../../shared/games/hive/state/stacks.ts";
import { isPlaced, unitsOf } from "../../shared/games/hive/state/units.ts";
import { minBy, sum } from "../../shared/util/collections.ts";
import { pick } from "./dice.ts";

/** A legal intent for a seat that is to act. It deploys, closes in and attacks, so matches end quickly. */
export function nextIntent(table, seat, random) {
  const landings = deployChoices(table, seat);
  if (landings.length > 0) return { type: "deploy", at: pick(landings, random) };

  const enemies = table.units
    .filter((unit) => isPlaced(unit) && unit.team !== seat && !["monster", "npc"].includes(unit.role))
    .sort((a, b) => a.hits - b.hits);
  const choices = unitsOf(table, seat).flatMap((unit) =>
    actPlansOf(table, unit).map((plan) => weigh(table, unit, plan, enemies)),
  );
  const best = minBy(
    choices.filter(({ worth }) => worth > 0),
    ({ worth }) => random() / 100 - worth,
  );
  return best?.intent ?? { type: table.ordered.length > 0 ? "waive" : "pass" };
}

/** Any Attack on enemies beats any Move towards them, and of two equals the plainer is better. */
function weigh(table, unit, { use, before, after, targetCount, candidates }, enemies) {
  const victims = enemies.filter(({ id }) => candidates.includes(id)).slice(0, targetCount);
  if (victims.length < targetCount || enemies.length === 0) return { worth: 0 };

  const { damage } = stackOf(table.content, use);
  const dealt = sum(victims.map(({ hits }, index) => Math.min(hits, damage[index])));
  const gap = (from) => Math.min(...enemies.map(({ at }) => distance(table.ring, from, at)));
  const closed = gap(unit.at) - gap([unit.at, ...before, ...after].at(-1));
  return {
    worth: 10 * dealt + closed - use.length / 10,
    intent: { type: "act", unit: unit.id, use, before, targets: victims.map(({ id }) => id), after },
  };
}
