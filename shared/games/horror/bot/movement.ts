import { memo } from "../../../util/cache.ts";
import { must, times } from "../../../util/collections.ts";
import type { Costs } from "../content/rules.ts";
import { checkSwap, crowding, survivorStep } from "../rules/survivors/moving.ts";
import { FACINGS, SIDES, type Side, type Square } from "../state/geometry.ts";
import type { DoorAction, Intent } from "../state/intents.ts";
import { isMonster, modelOf, touch } from "../state/models.ts";
import type { Context } from "./context.ts";
import { doorIntents, TO_OPEN } from "./doors.ts";
import {
  facingOf,
  type GraphNode,
  HEADINGS,
  type Heading,
  headingOf,
  type Link,
  UNREACHABLE,
} from "./graph.ts";

/** A square and heading that the survivor can reach this turn. `from` leads back to the start. */
export interface Pose {
  readonly node: GraphNode;
  readonly heading: Heading;
  readonly foes: readonly string[];
  readonly spent: number;
  /** How many doors it has opened on the way, which the monsters then need not. */
  readonly opened: number;
  /** How many teammates it has changed places with. */
  readonly swaps: number;
  readonly from: Pose | undefined;
  /** Undefined for a turn in place. */
  readonly link: Link | undefined;
}

type StepCost = { readonly ap: number; readonly heading: Heading };

/** Rules 12 and 29 as a lookup table, by whether in hand-to-hand, by heading, and by way. */
const stepCostsOf = memo((costs: Costs): StepCost[] =>
  [[], ["foe"]].flatMap((foes) =>
    FACINGS.flatMap((facing) =>
      FACINGS.map((way) => {
        const step = survivorStep(costs, { x: 0, y: 0, facing, foes }, way);
        return { ap: step.ap, heading: headingOf(step.facing) };
      }),
    ),
  ),
);

export function stepCostOf(costs: Costs, { foes, heading }: Pose, way: Heading): StepCost {
  return stepCostsOf(costs)[
    (Math.sign(foes.length) * HEADINGS.length + heading) * HEADINGS.length + way
  ] as StepCost;
}

export function turned({ costs }: Context, from: Pose, heading: Heading): Pose {
  return { ...from, heading, spent: from.spent + costs.turn, from, link: undefined };
}

export function startOf({ here: node, me: { facing, foes } }: Context): Pose {
  return {
    node,
    heading: headingOf(facing),
    foes,
    spent: 0,
    opened: 0,
    swaps: 0,
    from: undefined,
    link: undefined,
  };
}

/**
 * The cheapest poses at each node within reach, nearest first, by Dijkstra's algorithm with a bucket queue.
 * Unlike `walksOf`, it keeps every heading of equal cost and goes through shut doors.
 */
export function reachablePoses(context: Context): (readonly Pose[])[] {
  const { table, graph, me, here, ap, costs } = context;
  const start = startOf(context);
  const byNode: (Pose[] | undefined)[] = new Array(graph.nodes.length);
  const buckets = times(ap + 1, (): Pose[][] => []);
  byNode[here.index] = [start];
  buckets[0]?.push(byNode[here.index] as Pose[]);

  const isOccupied = occupancyOf(context);
  const found: Pose[][] = [];
  for (const bucket of buckets) {
    for (const arrivals of bucket) {
      const { node, spent: spentSoFar } = arrivals[0] as Pose;
      if (byNode[node.index] !== arrivals) continue;
      found.push(arrivals);
      // Only at the start can turning round be a short cut.
      const turns =
        node === here && me.foes.length === 0 ? HEADINGS.map((way) => turned(context, start, way)) : [];
      const departures = turns.length > 0 ? [start, ...turns] : arrivals;

      for (const link of node.links) {
        if (spentSoFar >= Math.min(ap, byNode[link.to.index]?.[0]?.spent ?? UNREACHABLE)) continue;
        if (graph.delayAt(link) === UNREACHABLE) continue;
        const isSwap = crowding(node, link.way, isOccupied) !== undefined;
        if (isSwap && !canSwap(context, node, link)) continue;
        const doorActions = openingActions(context, link).length;
        for (const from of departures) {
          const engaged = from.foes.length > 0;
          const step = isSwap
            ? { ap: costs.swap, heading: link.heading }
            : stepCostOf(costs, from, link.heading);
          const spent = from.spent + step.ap + doorActions * costs.door;
          let cheapest = byNode[link.to.index];
          const least = cheapest?.[0]?.spent ?? ap;
          if (spent > least || (engaged && (doorActions > 0 || isSwap))) continue;
          if (!cheapest || spent < least) {
            cheapest = [];
            byNode[link.to.index] = cheapest;
            buckets[spent]?.push(cheapest);
          }
          if (cheapest.some((other) => other.heading === step.heading)) continue;
          const foes = engaged
            ? from.foes.filter((foe) => touch(table, link.to, modelOf(table, foe)))
            : from.foes;
          const opened = from.opened + Math.sign(doorActions);
          const swaps = from.swaps + Number(isSwap);
          cheapest.push({ node: link.to, heading: step.heading, foes, spent, opened, swaps, from, link });
        }
      }
    }
  }
  return found;
}

/** Rule 47. It moves a person's survivor only when it has been sent ahead. */
function canSwap(
  { table, me, occupants, people, order }: Context,
  from: GraphNode,
  { to, way }: Link,
): boolean {
  const other = occupants[to.index];
  const side = SIDES.find((each) => each === way);
  if (!other || !side || isMonster(other) || (people.includes(other) && order !== "scout")) return false;
  return !checkSwap(table, { ...me, x: from.x, y: from.y, foes: [] }, side);
}

function occupancyOf({ graph, occupants }: Context): (square: Square) => boolean {
  return (square) => occupants[graph.at(square).index] !== undefined;
}

function openingActions({ table }: Context, { door }: Link): readonly DoorAction[] {
  return door ? TO_OPEN[must(table.doors[door.key], "door").state] : TO_OPEN.open;
}

export function walkTo(context: Context, { from, link, heading }: Pose): Intent[] {
  if (!from) return [];
  const model = context.me.id;
  const before = walkTo(context, from);
  if (!link) return [...before, { type: "turn", model, facing: facingOf(heading) }];
  const opening = link.door ? doorIntents(model, link.door.side, openingActions(context, link)) : [];
  if (context.occupants[link.to.index]) return [...before, { type: "swap", model, way: link.way as Side }];
  return [...before, ...opening, { type: "step", model, way: link.way }];
}
