import { type Arc, arcOf, FACINGS, type Facing } from "../geometry.ts";

/** A facing by its place in `FACINGS`. The search asks about so many that it looks the answers up. */
export type Heading = number;

export const HEADINGS: readonly Heading[] = FACINGS.map((_, heading) => heading);

const ARCS = FACINGS.flatMap((facing) => FACINGS.map((way) => arcOf(facing, way)));

export function headingOf(facing: Facing): Heading {
  return FACINGS.indexOf(facing);
}

export function facingOf(heading: Heading): Facing {
  return FACINGS[heading] as Facing;
}

export function arcAt(heading: Heading, way: Heading): Arc {
  return ARCS[heading * FACINGS.length + way] as Arc;
}
