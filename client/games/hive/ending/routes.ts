import { unitName } from "../../../../shared/games/hive/describe.ts";
import type { Table, Unit } from "../../../../shared/games/hive/state/table.ts";
import { districtName, isPlaced, teamOf, unitOf } from "../../../../shared/games/hive/state/units.ts";
import { formatList } from "../../../../shared/util/text.ts";
import type { Step } from "./recap.ts";

/** Where a team's units went. */
export interface Route {
  readonly team: number;
  /** Where it deployed, if it did. */
  readonly start: number | undefined;
  readonly moves: readonly { readonly from: number; readonly to: number }[];
}

/** Where a unit died, or stood when its team left or the match ended. */
export interface LastPlace {
  readonly unit: Unit;
  readonly at: number;
  readonly fate: "standing" | "fell" | "left";
}

export function routeOf(table: Table, steps: readonly Step[], team: number): Route {
  const events = steps.map(({ event }) => event);
  return {
    team,
    start: events.filter((event) => event.type === "deployed").find((event) => event.team === team)?.at,
    moves: events
      .filter((event) => event.type === "moved")
      .filter(({ unit }) => unitOf(table, unit).team === team),
  };
}

/** A unit that was never on the board has none. */
export function lastPlacesOf(table: Table, steps: readonly Step[]): LastPlace[] {
  const placesOf = (units: readonly Unit[], fate: LastPlace["fate"]) =>
    units.filter(isPlaced).map((unit) => ({ unit, at: unit.at, fate }));
  const gone = steps.flatMap(({ event, before }) => {
    if (event.type === "died") return placesOf([unitOf(before, event.unit)], "fell");
    return event.type === "teamLeft"
      ? placesOf(
          before.units.filter(({ team }) => team === event.team),
          "left",
        )
      : [];
  });
  return [...gone, ...placesOf(table.units, "standing")];
}

export function describeRoute(
  table: Table,
  { team, start, moves }: Route,
  places: readonly LastPlace[],
): string {
  const { name } = teamOf(table, team);
  if (start === undefined) return `${name} never deployed.`;
  const district = (at: number) => `the ${districtName(table, at)}`;
  const reached = [...new Set(moves.map(({ to }) => to))].filter((at) => at !== start).map(district);
  return [
    reached.length > 0
      ? `${name} set out from ${district(start)} and reached ${formatList(reached)}.`
      : `${name} never left ${district(start)}.`,
    ...places
      .filter(({ unit, fate }) => unit.team === team && fate === "fell")
      .map(({ unit, at }) => `${unitName(table, unit.id)} fell in ${district(at)}.`),
  ].join(" ");
}

/** Greedy colouring: each route gets the first lane, from 0, where it meets no other. */
export function assignLanes(routes: readonly Route[]): Map<Route, number> {
  const lanes = new Map<Route, number>();
  const stopsOf = ({ start, moves }: Route) => [start ?? [], moves.map(({ to }) => to)].flat();
  for (const route of routes) {
    const stops = new Set(stopsOf(route));
    const taken = [...lanes]
      .filter(([other]) => stopsOf(other).some((at) => stops.has(at)))
      .map(([, lane]) => lane);
    let lane = 0;
    while (taken.includes(lane)) lane++;
    lanes.set(route, lane);
  }
  return lanes;
}
