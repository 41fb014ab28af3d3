import { sum } from "../../../util/collections.ts";
import { isFloodlit, lightsUp } from "../rules/board/light.ts";
import { noiseOf } from "../rules/survivors/shooting.ts";
import { hearersOf, sleepersOf } from "../rules/world/noise.ts";
import type { Square } from "../state/geometry.ts";
import { monsterProfile, touch } from "../state/models.ts";
import type { Model } from "../state/table.ts";
import type { Context } from "./context.ts";
import { facingOf, type GraphNode, type Heading } from "./graph.ts";
import type { ReadyGun } from "./guns.ts";

/** In wounds: the price of waking one sleeper. */
const WAKING_PRICE = 0.8;

/** What a noise on this square costs in sleepers woken. */
function wakingPrice({ table }: Context, at: Square): number {
  return WAKING_PRICE * hearersOf(table, at).length;
}

/** What a shot from this square costs, with the sleepers that it wakes. */
export function shotPrice(context: Context, gun: ReadyGun, from: Square): number {
  return gun.price + (noiseOf(context.table, gun) > 0 ? wakingPrice(context, from) : 0);
}

/** What a monster's scream costs. It is 0 for one that does not scream. */
export function screamPrice(context: Context, monster: Model): number {
  const { screams } = monsterProfile(context.table, monster.kind);
  return screams ? screams * context.weights.dreadPrice + wakingPrice(context, monster) : 0;
}

/** What it costs to end the turn in a pose: the sleepers that it touches, and the screamers that it lights. */
export function disturbanceCosts(context: Context): (node: GraphNode, heading: Heading) => number {
  const { table, monsters } = context;
  const sleepers = sleepersOf(table);
  const screamers = monsters
    .map((monster) => ({ monster, price: screamPrice(context, monster) }))
    .filter(({ monster, price }) => price > 0 && !isFloodlit(table, monster));
  if (sleepers.length + screamers.length === 0) return () => 0;
  return (node, heading) => {
    const viewer = { x: node.x, y: node.y, facing: facingOf(heading) };
    const lit = screamers.filter(({ monster }) => lightsUp(table, viewer, monster));
    const touched = sleepers.filter((sleeper) => touch(table, node, sleeper));
    return WAKING_PRICE * touched.length + sum(lit.map(({ price }) => price));
  };
}
