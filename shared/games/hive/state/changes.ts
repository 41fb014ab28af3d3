import type { AllFields } from "../../../util/immutable.ts";
import type { Table, Team, Unit } from "./table.ts";
import { teamOf } from "./units.ts";

type UnitChange = Partial<Pick<Unit, "role" | "hits" | "at" | "actions">>;

function tableWith(
  table: Table,
  units: Table["units"],
  teams: Table["teams"],
  lastHurtDay: number,
): AllFields<Table> {
  const { content, ring, day, order, relics, turn, ordered, quake, ending } = table;
  return { content, ring, day, teams, order, units, relics, turn, ordered, lastHurtDay, quake, ending };
}

function unitWith(unit: Unit, change: UnitChange): AllFields<Unit> {
  const { id, name, team, picks } = unit;
  const { role = unit.role, hits = unit.hits, actions = unit.actions } = change;
  return { id, name, team, role, picks, hits, at: "at" in change ? change.at : unit.at, actions };
}

export function changeUnits(table: Table, changeOf: (unit: Unit) => UnitChange | false): Table {
  const units = table.units.map((unit) => {
    const change = changeOf(unit);
    return change ? unitWith(unit, change) : unit;
  });
  return tableWith(table, units, table.teams, table.lastHurtDay);
}

export function changeUnit(table: Table, id: string, changeOf: (unit: Unit) => UnitChange): Table {
  return changeUnits(table, (unit) => unit.id === id && changeOf(unit));
}

export function changeTeam(
  table: Table,
  seat: number,
  change: Partial<Pick<Team, "dealt" | "passed" | "out">>,
  lastHurtDay = table.lastHurtDay,
): Table {
  const team = teamOf(table, seat);
  const { name, emblem, infiltrates } = team;
  const { dealt = team.dealt, passed = team.passed, out = team.out } = change;
  const changed: AllFields<Team> = { name, emblem, infiltrates, dealt, passed, out };
  return tableWith(table, table.units, table.teams.with(seat, changed), lastHurtDay);
}
