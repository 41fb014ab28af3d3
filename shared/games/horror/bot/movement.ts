import { memo } from "../../../util/cache.ts";
import { must, times } from "../../../util/collections.ts";
import type { Costs } from "../content/rules.ts";
import { crowding, survivorStep } from "../rules/survivors/moving.ts";
import { FACINGS, type Square } from "../state/geometry.ts";
import type { DoorAction, Intent } from "../state/intents.ts";
import { modelOf, touch } from "../state/models.ts";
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
  const { node, foes, spent, opened } = from;
  return { node, heading, foes, spent: spent + costs.turn, opened, from, link: undefined };
}

/**
 * The cheapest poses at each node within reach, nearest first, by Dijkstra's algorithm with a bucket queue.
 * Unlike `walksOf`, it keeps every heading of equal cost and goes through shut doors.
 */
export function reachablePoses(context: Context): (readonly Pose[])[] {
  const { table, graph, me, here, ap, costs } = context;
  const heading = headingOf(me.facing);
  const start = { node: here, heading, foes: me.foes, spent: 0, opened: 0, from: undefined, link: undefined };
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
        if (graph.delayAt(link) === UNREACHABLE || crowding(node, link.way, isOccupied)) continue;
        const doorActions = openingActions(context, link).length;
        for (const from of departures) {
          const engaged = from.foes.length > 0;
          const step = stepCostOf(costs, from, link.heading);
          const spent = from.spent + step.ap + doorActions * costs.door;
          let cheapest = byNode[link.to.index];
          const least = cheapest?.[0]?.spent ?? ap;
          if (spent > least || (engaged && doorActions > 0)) continue;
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
          cheapest.push({ node: link.to, heading: step.heading, foes, spent, opened, from, link });
        }
      }
    }
  }
  return found;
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
  return [...before, ...opening, { type: "step", model, way: link.way }];
}
