import { must, times } from "../../../util/collections.ts";
import { memo } from "../../../util/immutable.ts";
import type { Costs } from "../content/types.ts";
import { crowding, survivorStep } from "../rules/moving.ts";
import { FACINGS, type Square } from "../state/geometry.ts";
import type { DoorAction, Intent } from "../state/intents.ts";
import { modelOf, touch } from "../state/models.ts";
import type { Context } from "./context.ts";
import { TO_OPEN, workDoor } from "./doors.ts";
import type { GraphNode, Link } from "./graph.ts";
import { facingOf, HEADINGS, type Heading, headingOf, UNREACHABLE } from "./graph.ts";

/** Somewhere that the survivor can stand this turn, and how it gets there. */
export interface Pose {
  readonly spot: GraphNode;
  readonly heading: Heading;
  readonly foes: readonly string[];
  readonly spent: number;
  /** How many doors it has opened on the way, which the monsters then need not. */
  readonly opened: number;
  readonly from: Pose | undefined;
  /** With none, it turned on the spot. */
  readonly link: Link | undefined;
}

type StepCost = { readonly ap: number; readonly heading: Heading };

/** Rules 12 and 29 as a table, by whether in hand-to-hand, by heading, and by way. */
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
  const { spot, foes, spent, opened } = from;
  return { spot, heading, foes, spent: spent + costs.turn, opened, from, link: undefined };
}

/**
 * For each spot within reach, nearest first, the cheapest ways to arrive there. Unlike the walks that a
 * person is offered, these tell facings apart and go through shut doors.
 */
export function reachablePoses(context: Context): (readonly Pose[])[] {
  const { table, graph: floor, me, here, ap, costs } = context;
  const heading = headingOf(me.facing);
  const start = { spot: here, heading, foes: me.foes, spent: 0, opened: 0, from: undefined, link: undefined };
  const byNode: (Pose[] | undefined)[] = new Array(floor.spots.length);
  const byCost = times(ap + 1, (): Pose[][] => []);
  byNode[here.index] = [start];
  byCost[0]?.push(byNode[here.index] as Pose[]);

  const isOccupied = occupancyOf(context);
  const found: Pose[][] = [];
  for (const equals of byCost) {
    for (const arrivals of equals) {
      const { spot, spent: spentSoFar } = arrivals[0] as Pose;
      if (byNode[spot.index] !== arrivals) continue;
      found.push(arrivals);
      // Only at the start can turning round be a short cut.
      const turns =
        spot === here && me.foes.length === 0 ? HEADINGS.map((way) => turned(context, start, way)) : [];
      const departures = turns.length > 0 ? [start, ...turns] : arrivals;

      for (const link of spot.links) {
        if (spentSoFar >= Math.min(ap, byNode[link.to.index]?.[0]?.spent ?? UNREACHABLE)) continue;
        if (floor.delayAt(link) === UNREACHABLE || crowding(spot, link.way, isOccupied)) continue;
        const doorWork = doorWorkAt(context, link).length;
        for (const from of departures) {
          const engaged = from.foes.length > 0;
          const step = stepCostOf(costs, from, link.heading);
          const spent = from.spent + step.ap + doorWork * costs.door;
          let rivals = byNode[link.to.index];
          const least = rivals?.[0]?.spent ?? ap;
          if (spent > least || (engaged && doorWork > 0)) continue;
          if (!rivals || spent < least) {
            rivals = [];
            byNode[link.to.index] = rivals;
            byCost[spent]?.push(rivals);
          }
          if (rivals.some((rival) => rival.heading === step.heading)) continue;
          const foes = engaged
            ? from.foes.filter((foe) => touch(table, link.to, modelOf(table, foe)))
            : from.foes;
          const opened = from.opened + Math.sign(doorWork);
          rivals.push({ spot: link.to, heading: step.heading, foes, spent, opened, from, link });
        }
      }
    }
  }
  return found;
}

function occupancyOf({ graph: floor, occupants }: Context): (square: Square) => boolean {
  return (square) => occupants[floor.at(square).index] !== undefined;
}

function doorWorkAt({ table }: Context, { door }: Link): readonly DoorAction[] {
  return door ? TO_OPEN[must(table.doors[door.key], "door").state] : TO_OPEN.open;
}

export function walkTo(context: Context, { from, link, heading }: Pose): Intent[] {
  if (!from) return [];
  const model = context.me.id;
  const before = walkTo(context, from);
  if (!link) return [...before, { type: "turn", model, facing: facingOf(heading) }];
  const opening = link.door ? workDoor(model, link.door.side, doorWorkAt(context, link)) : [];
  return [...before, ...opening, { type: "step", model, way: link.way }];
}
