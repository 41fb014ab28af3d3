import { cached, memo } from "../../../util/cache.ts";
import { minBy, sum } from "../../../util/collections.ts";
import { canSee } from "../rules/board/sight.ts";
import { squareKey } from "../state/geometry.ts";
import { gridOf } from "../state/grid.ts";
import { itemsAt } from "../state/inventory.ts";
import { apOf, isActing, isBystander, standingOf } from "../state/models.ts";
import type { Context } from "./context.ts";
import type { GraphNode } from "./graph.ts";

/** All in AP. */
const IN_THE_WAY_COST = 5;
/** For each square nearer than `LOOMING_RANGE` to a mark, and to a stalker that is about to stand up. */
const MARK_COST = 0.15;
const LURKER_COST = 0.5;
const LOOMING_RANGE = 4;
/** For each square beyond `LEASH` between a bystander and its escort. */
const STRAYING_COST = 2;
const LEASH = 2;

/** Whether a model here parts the squares around it, as in a corridor. By flood fill among those squares. */
const isNarrow = memo((node: GraphNode): boolean => {
  const around = node.links.map(({ to }) => to);
  const joined = new Set(around.slice(0, 1));
  for (const { links } of joined) for (const { to } of links) if (around.includes(to)) joined.add(to);
  return joined.size < around.length;
});

/** A doorway, a corridor, a square with something on it, or one between a person and a monster in sight. */
export function isInPeoplesWay({ table, graph, leaders, monsters }: Context, node: GraphNode): boolean {
  if (leaders.length === 0) return false;
  const key = squareKey(node);
  const isWanted = key in table.sites || key in table.unsearched || itemsAt(table, node).length > 0;
  if (isWanted || gridOf(table).hasDoor(node) || isNarrow(node)) return true;
  return leaders.some((person) =>
    monsters.some(
      (monster) =>
        canSee(table, person, monster) && graph.between(graph.at(person), graph.at(monster))?.includes(node),
    ),
  );
}

/** What it costs to stop on each node, apart from the monsters that can reach it. */
export function parkingCosts(context: Context): (node: GraphNode) => number {
  const { table, graph } = context;
  const looming = [
    ...table.marks.map((at) => ({ at, cost: MARK_COST })),
    ...table.lurkers.map((at) => ({ at, cost: LURKER_COST })),
  ].flatMap(({ at, cost }) => (graph.find(at) ? { distances: graph.from(at), cost } : []));
  const leash = leashOf(context);
  if (looming.length === 0 && !leash && context.leaders.length === 0) return () => 0;
  const known = new Map<GraphNode, number>();
  const costAt = (node: GraphNode) =>
    sum(looming.map(({ distances, cost }) => cost * Math.max(0, LOOMING_RANGE - distances.to(node)))) +
    (leash ? STRAYING_COST * Math.max(0, leash.distances.to(node) - leash.length) : 0) +
    (isInPeoplesWay(context, node) ? IN_THE_WAY_COST : 0);
  return (node) => cached(known, node, costAt);
}

/** Rule 57: the bot nearest to a bystander stays where that one can keep up. */
function leashOf({ table, graph, me, crew }: Context) {
  const charge = standingOf(table).find(
    (each) => isBystander(table, each.id) && minBy(crew, (bot) => graph.from(each).to(graph.at(bot))) === me,
  );
  if (!charge) return undefined;
  const reach = isActing(table, charge.id) ? (apOf(table, charge.id) ?? 0) : 0;
  return { distances: graph.from(charge), length: LEASH + Math.max(0, reach - 1) };
}
