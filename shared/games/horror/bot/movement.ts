import { must, times } from "../../../util/collections.ts";
import { memo } from "../../../util/immutable.ts";
import type { Costs } from "../content/types.ts";
import { crowding, survivorStep } from "../rules/moving.ts";
import { FACINGS, type Square } from "../state/geometry.ts";
import type { DoorAction, Intent } from "../state/intents.ts";
import { modelOf, touch } from "../state/models.ts";
import type { Outlook } from "./context.ts";
import { TO_OPEN, workDoor } from "./doors.ts";
import type { Link, Spot } from "./graph.ts";
import { FAR, facingOf, HEADINGS, type Heading, headingOf } from "./graph.ts";

/** Somewhere that the survivor can stand this turn, and how it gets there. */
export interface Stance {
  readonly spot: Spot;
  readonly heading: Heading;
  readonly foes: readonly string[];
  readonly spent: number;
  /** How many doors it has opened on the way, which the monsters then need not. */
  readonly opened: number;
  readonly from: Stance | undefined;
  /** With none, it turned on the spot. */
  readonly link: Link | undefined;
}

type Pace = { readonly ap: number; readonly heading: Heading };

/** Rules 12 and 29 as a table, by whether in hand-to-hand, by heading, and by way. */
const pacesOf = memo((costs: Costs): Pace[] =>
  [[], ["foe"]].flatMap((foes) =>
    FACINGS.flatMap((facing) =>
      FACINGS.map((way) => {
        const step = survivorStep(costs, { x: 0, y: 0, facing, foes }, way);
        return { ap: step.ap, heading: headingOf(step.facing) };
      }),
    ),
  ),
);

export function paceOf(costs: Costs, { foes, heading }: Stance, way: Heading): Pace {
  return pacesOf(costs)[(Math.sign(foes.length) * HEADINGS.length + heading) * HEADINGS.length + way] as Pace;
}

export function turned({ costs }: Outlook, from: Stance, heading: Heading): Stance {
  const { spot, foes, spent, opened } = from;
  return { spot, heading, foes, spent: spent + costs.turn, opened, from, link: undefined };
}

/**
 * For each spot within reach, nearest first, the cheapest ways to arrive there. Unlike the walks that a
 * person is offered, these tell facings apart and go through shut doors.
 */
export function arrivalsOf(outlook: Outlook): (readonly Stance[])[] {
  const { table, floor, me, here, ap, costs } = outlook;
  const heading = headingOf(me.facing);
  const start = { spot: here, heading, foes: me.foes, spent: 0, opened: 0, from: undefined, link: undefined };
  const bySpot: (Stance[] | undefined)[] = new Array(floor.spots.length);
  const byCost = times(ap + 1, (): Stance[][] => []);
  bySpot[here.index] = [start];
  byCost[0]?.push(bySpot[here.index] as Stance[]);

  const isHeld = holdersOf(outlook);
  const found: Stance[][] = [];
  for (const equals of byCost) {
    for (const arrivals of equals) {
      const { spot, spent: sofar } = arrivals[0] as Stance;
      if (bySpot[spot.index] !== arrivals) continue;
      found.push(arrivals);
      // Only at the start can turning round be a short cut.
      const turns =
        spot === here && me.foes.length === 0 ? HEADINGS.map((way) => turned(outlook, start, way)) : [];
      const departures = turns.length > 0 ? [start, ...turns] : arrivals;

      for (const link of spot.links) {
        if (sofar >= Math.min(ap, bySpot[link.to.index]?.[0]?.spent ?? FAR)) continue;
        if (floor.delayAt(link) === FAR || crowding(spot, link.way, isHeld)) continue;
        const doorWork = doorWorkAt(outlook, link).length;
        for (const from of departures) {
          const engaged = from.foes.length > 0;
          const pace = paceOf(costs, from, link.heading);
          const spent = from.spent + pace.ap + doorWork * costs.door;
          let rivals = bySpot[link.to.index];
          const least = rivals?.[0]?.spent ?? ap;
          if (spent > least || (engaged && doorWork > 0)) continue;
          if (!rivals || spent < least) {
            rivals = [];
            bySpot[link.to.index] = rivals;
            byCost[spent]?.push(rivals);
          }
          if (rivals.some((rival) => rival.heading === pace.heading)) continue;
          const foes = engaged
            ? from.foes.filter((foe) => touch(table, link.to, modelOf(table, foe)))
            : from.foes;
          const opened = from.opened + Math.sign(doorWork);
          rivals.push({ spot: link.to, heading: pace.heading, foes, spent, opened, from, link });
        }
      }
    }
  }
  return found;
}

function holdersOf({ floor, occupants }: Outlook): (square: Square) => boolean {
  return (square) => occupants[floor.at(square).index] !== undefined;
}

function doorWorkAt({ table }: Outlook, { door }: Link): readonly DoorAction[] {
  return door ? TO_OPEN[must(table.doors[door.key], "door").state] : TO_OPEN.open;
}

export function walkTo(outlook: Outlook, { from, link, heading }: Stance): Intent[] {
  if (!from) return [];
  const model = outlook.me.id;
  const before = walkTo(outlook, from);
  if (!link) return [...before, { type: "turn", model, facing: facingOf(heading) }];
  const opening = link.door ? workDoor(model, link.door.side, doorWorkAt(outlook, link)) : [];
  return [...before, ...opening, { type: "step", model, way: link.way }];
}
