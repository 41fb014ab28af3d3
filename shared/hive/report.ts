import { standing } from "../history.ts";
import type { Action } from "../protocol.ts";
import { count, listed } from "../words.ts";
import { describe } from "./describe.ts";
import type { GameEvent } from "./events.ts";
import type { Report, ReportPlace } from "./report-formats.ts";
import { locationsOf } from "./ring.ts";
import { roleCardOf } from "./stacks.ts";
import type { Table, Unit } from "./table.ts";
import type { Hive } from "./types.ts";
import { districtName, isPlaced, relicsAt, relicsOf, teamOf, unitsAt } from "./units.ts";

export { formatReport, type Report, type ReportFormat } from "./report-formats.ts";

/** The actions may be only the latest of the match, so the day they start on is worked out from them. */
function eventsOn(day: number, table: Table, actions: readonly Action<Hive>[]): GameEvent[] {
  const events = standing(actions).flatMap((action) => action.events);
  const firstDawn = events.find((event) => event.type === "dayStarted");
  let today = firstDawn ? firstDawn.day - 1 : table.day;
  return events.filter((event) => {
    if (event.type === "dayStarted") today = event.day;
    return today === day && event.type !== "dayStarted";
  });
}

function unitLine(table: Table, unit: Unit): string {
  const { id, name, team, hits } = unit;
  const rank = roleCardOf(table.content, unit)?.name ?? [];
  const about = team === undefined ? "" : ` (${[rank, teamOf(table, team).name].flat().join(", ")})`;
  const relics = relicsOf(table, id).map((relic) => `the ${table.content.relics[relic]}`);
  return `${name}${about}: ${count(hits, "Hit")}${relics.length > 0 ? `, with ${listed(relics)}` : ""}`;
}

function boardOf(table: Table): ReportPlace[] {
  const districts = locationsOf(table.ring).map((location) => ({
    name: districtName(table, location) + (table.quake?.safe === location ? " (safe from the quake)" : ""),
    contents: [
      ...unitsAt(table, location).map((unit) => unitLine(table, unit)),
      ...relicsAt(table, location).map((relic) => `The ${table.content.relics[relic]}, on the ground`),
    ],
  }));
  const waiting = table.units.filter((unit) => unit.hits > 0 && !isPlaced(unit));
  if (waiting.length === 0) return districts;
  const name = table.day === 0 ? "Yet to deploy" : "Reserve";
  return [...districts, { name, contents: waiting.map((unit) => unitLine(table, unit)) }];
}

const dayName = (day: number) => (day === 0 ? "Deployment" : `Day ${day}`);

/** What happened on one day, 0 being deployment, and the board as `table` has it. */
export function dayReport(table: Table, actions: readonly Action<Hive>[], day: number): Report {
  const lines = eventsOn(day, table, actions).flatMap((event) => describe(event, table)?.text ?? []);
  return {
    title: `Hinterhive: ${dayName(day)}`,
    lines: lines.length > 0 ? lines : [day < table.day ? "Nothing happened." : "Nothing has happened yet."],
    boardTitle: day === table.day ? "The board" : `The board on ${dayName(table.day)}`,
    board: boardOf(table),
  };
}
