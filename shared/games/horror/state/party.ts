import { memo } from "../../../util/cache.ts";
import { must } from "../../../util/collections.ts";
import type { Content } from "../content/content.ts";
import { type Scaled, valueFor } from "../content/values.ts";
import type { Survivor, Table } from "./table.ts";

/** The `Survivor` records of those on the board. */
export function survivorsInside(table: Table): Survivor[] {
  return table.survivors.filter(({ fate }) => fate === "inside");
}

export function seatOf(table: Table, id: string): number | undefined {
  return table.survivors.find((survivor) => survivor.id === id)?.seat;
}

/** The survivors that a player can have. */
export const rosterOf = memo(({ survivors }: Content): Content["survivors"] =>
  Object.fromEntries(Object.entries(survivors).filter(([, { bystander }]) => !bystander)),
);

export function survivorOf(table: Table, id: string): Survivor {
  return must(
    table.survivors.find((survivor) => survivor.id === id),
    `survivor ${id}`,
  );
}

/** How many survivors began the match. */
export function partyOf({ survivors }: Table): number {
  return survivors.filter(({ joinedIn }) => joinedIn === undefined).length;
}

export function forParty(table: Table, value: Scaled): number {
  return valueFor(partyOf(table), value);
}
