import { cached } from "../../../util/cache.ts";
import { minBy, sum } from "../../../util/collections.ts";
import { canSee } from "../rules/board/sight.ts";
import { apOf, isActing } from "../state/ap.ts";
import { type Square, squareKey } from "../state/geometry.ts";
import { gridOf } from "../state/grid.ts";
import { checkHandsFree, itemsAt } from "../state/inventory.ts";
import { isBystander, standingOf } from "../state/models.ts";
import type { Model } from "../state/table.ts";
import type { Context } from "./context.ts";
import { type GraphNode, isNarrow, UNREACHABLE } from "./graph.ts";
import { nearby } from "./nearby.ts";

/** All in AP. A corridor costs less than the rest, as there may be nowhere else to stand. */
const IN_THE_WAY_COST = 5;
const CORRIDOR_COST = 2.5;
/** For each square nearer than `LOOMING_RANGE` to a mark, and to a stalker that is about to stand up. */
const MARK_COST = 0.15;
const LURKER_COST = 0.5;
const LOOMING_RANGE = 4;
/** For each square beyond `ESCORT_SLACK` between a bystander and its escort. */
const STRAYING_COST = 2;
const ESCORT_SLACK = 2;

/**
 * What it costs people if the bot stops in a doorway or a corridor, on a square with something on it, or between one of
 * them and a monster in sight. A square that they pinged costs nothing.
 */
export function obstructionAt({ table, graph, leaders, monsters, pinged }: Context, node: GraphNode): number {
  if (leaders.length === 0 || node === pinged) return 0;
  const key = squareKey(node);
  const isWanted = key in table.sites || key in table.unsearched || itemsAt(table, node).length > 0;
  const blocksAim = (person: Model) =>
    monsters.some(
      (monster) =>
        canSee(table, person, monster) && graph.between(graph.at(person), graph.at(monster))?.includes(node),
    );
  if (isWanted || gridOf(table).hasDoor(node) || leaders.some(blocksAim)) return IN_THE_WAY_COST;
  return isNarrow(node) ? CORRIDOR_COST : 0;
}

/** What it costs to stop on each node, apart from the monsters that can reach it. */
export function parkingCosts(context: Context): (node: GraphNode) => number {
  const { table, graph } = context;
  const loomingOf = (squares: readonly Square[], cost: number) =>
    nearby(
      context,
      squares.filter((at) => graph.find(at)),
    ).map((at) => ({ distances: graph.from(at), cost }));
  const looming = [...loomingOf(table.marks, MARK_COST), ...loomingOf(table.lurkers, LURKER_COST)];
  const leashes = leashesOf(context);
  if (looming.length + leashes.length + context.leaders.length === 0) return () => 0;
  const known = new Map<GraphNode, number>();
  const costAt = (node: GraphNode) =>
    sum(looming.map(({ distances, cost }) => cost * Math.max(0, LOOMING_RANGE - distances.to(node)))) +
    sum(leashes.map(({ distances, length }) => STRAYING_COST * Math.max(0, distances.to(node) - length))) +
    obstructionAt(context, node);
  return (node) => cached(known, node, costAt);
}

/** Rule 57: the bot nearest to a bystander, or to one whose hands are full, stays where that one can keep up. */
function leashesOf({ table, graph, me, here, crew }: Context) {
  return standingOf(table).flatMap((charge) => {
    if (!isBystander(table, charge.id) && !checkHandsFree(table, charge)) return [];
    const distances = graph.from(charge);
    const escorts = crew.filter((bot) => bot !== charge);
    if (distances.to(here) === UNREACHABLE || minBy(escorts, (bot) => distances.to(graph.at(bot))) !== me)
      return [];
    const reach = isActing(table, charge.id) ? (apOf(table, charge.id) ?? 0) : 0;
    return { distances, length: ESCORT_SLACK + Math.max(0, reach - 1) };
  });
}
