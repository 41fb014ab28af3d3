import { must } from "../../../util/collections.ts";
import { RELICS, type Relic } from "../content/cards.ts";
import type { Table, Team, Unit } from "./table.ts";

/** A unit that stands in a location, and so is alive. */
export interface Placed extends Unit {
  readonly at: number;
}

export function isPlaced(unit: Unit | undefined): unit is Placed {
  return unit?.at !== undefined;
}

export function findUnit(table: Table, id: string): Unit | undefined {
  return table.units.find((unit) => unit.id === id);
}

export function unitOf(table: Table, id: string): Unit {
  return must(findUnit(table, id), `unit ${id}`);
}

export function unitsAt(table: Table, location: number): Placed[] {
  return table.units.filter((unit): unit is Placed => unit.at === location);
}

/** Rule 30: any unit but a Monster. */
export function isCharacter(unit: Unit): boolean {
  return unit.role !== "monster";
}

/** The living units of a team, its NPC too. */
export function unitsOf(table: Table, team: number): Unit[] {
  return table.units.filter((unit) => unit.team === team && unit.hits > 0);
}

/** Rule 8: those that keep a team in the match. */
export function membersOf(table: Table, team: number): Unit[] {
  return unitsOf(table, team).filter((unit) => unit.role !== "npc");
}

/** Rule 11: whether a unit's team has a living Leader. */
export function hasLeader(table: Table, { team }: Unit): boolean {
  return table.units.some((unit) => unit.team === team && unit.role === "leader" && unit.hits > 0);
}

export function teamOf(table: Table, seat: number): Team {
  return must(table.teams[seat], `team ${seat}`);
}

/** In the order drawn. */
export function teamsLeft(table: Table): number[] {
  return table.order.filter((seat) => !teamOf(table, seat).out);
}

/** Whether a team has yet to deploy, be it before Day 1 or from Reserve. */
export function isOffBoard(table: Table, team: number): boolean {
  return unitsOf(table, team).some((unit) => !isPlaced(unit));
}

export function relicsOf(table: Table, holder: string): Relic[] {
  return RELICS.filter((relic) => table.relics[relic]?.holder === holder);
}

export function relicsAt(table: Table, location: number): Relic[] {
  return RELICS.filter((relic) => table.relics[relic]?.at === location);
}

export function districtName(table: Table, location: number): string {
  return table.content.districts[location] ?? `Location ${location}`;
}
