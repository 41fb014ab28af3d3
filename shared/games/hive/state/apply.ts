import type { Content } from "../content/cards.ts";
import type { EventOf, GameEvent } from "./events.ts";
import type { Table, Team, Unit } from "./table.ts";
import { teamOf, unitOf } from "./units.ts";

export function emptyTable(content: Content): Table {
  return {
    content,
    ring: 0,
    day: 0,
    teams: [],
    order: [],
    units: [],
    relics: {},
    ordered: [],
    lastHurtDay: 0,
  };
}

export function apply(table: Table, event: GameEvent): Table {
  return (CHANGES[event.type] as (table: Table, event: GameEvent) => Table)(table, event);
}

const GONE = { hits: 0, at: undefined, actions: 0 };

const CHANGES: { [Type in GameEvent["type"]]: (table: Table, event: EventOf<Type>) => Table } = {
  begun: (table, { ring, order, teams, units, relics }) => ({ ...table, ring, order, teams, units, relics }),
  deployed: (table, { team, at, spent }) =>
    changeUnits(
      table,
      (unit) => unit.team === team && unit.hits > 0 && { at, actions: spent ? 0 : unit.actions },
    ),
  turnGiven: (table, { team }) => ({ ...table, turn: team, ordered: [] }),
  passed: (table, { team }) => changeTeam(table, team, { passed: true }),
  waived: (table) => ({
    ...changeUnits(table, (unit) => table.ordered.includes(unit.id) && { actions: unit.actions - 1 }),
    ordered: [],
  }),
  dayEnded: (table) => changeUnits(table, (unit) => unit.team !== undefined && { actions: 0 }),
  dayStarted: (table, { day }) => ({
    ...changeUnits(table, (unit) => unit.hits > 0 && { actions: 1 }),
    teams: table.teams.map((team) => ({ ...team, passed: false })),
    day,
  }),
  quakeAnnounced: (table, { safe, fromDay }) => ({ ...table, quake: { safe, fromDay } }),

  acted: (table, { unit }) =>
    changeUnit(dismiss(table, unit), unit, ({ actions }) => ({ actions: actions - 1 })),
  moved: (table, { unit, to }) => changeUnit(table, unit, () => ({ at: to })),
  hit: (table, event) =>
    changeUnit(score(table, event), event.unit, ({ hits }) => ({ hits: hits - event.hits })),
  restored: (table, event) => changeUnit(table, event.unit, ({ hits }) => ({ hits: hits + event.hits })),
  died: (table, { unit }) => changeUnit(dismiss(table, unit), unit, () => GONE),
  ordered: (table, { targets, keepsTurn }) => ({
    ...changeUnits(table, (unit) => targets.includes(unit.id) && { actions: unit.actions + 1 }),
    ordered: keepsTurn ? targets : [],
  }),
  promoted: (table, { unit }) => changeUnit(table, unit, () => ({ role: "leader" })),
  relicMoved: (table, { relic, to }) => ({ ...table, relics: { ...table.relics, [relic]: to } }),

  teamLeft: (table, { team, why }) => ({
    ...changeUnits(changeTeam(table, team, { out: why }), (unit) => unit.team === team && GONE),
    ordered: table.turn === team ? [] : table.ordered,
  }),
  matchEnded: (table, { winner, reason }) => ({
    ...table,
    ending: { winner, reason },
    turn: undefined,
    ordered: [],
  }),
};

/** The unit's extra action no longer keeps the turn. */
function dismiss(table: Table, unit: string): Table {
  return table.ordered.includes(unit)
    ? { ...table, ordered: table.ordered.filter((id) => id !== unit) }
    : table;
}

/** Credits the Hits to the team that dealt them, if it took them off another team. */
function score(table: Table, { unit, by, hits }: EventOf<"hit">): Table {
  const victim = unitOf(table, unit).team;
  const dealer = by === undefined ? undefined : unitOf(table, by).team;
  if (victim === undefined || dealer === undefined || victim === dealer) return table;
  return {
    ...changeTeam(table, dealer, { dealt: teamOf(table, dealer).dealt + hits }),
    lastHurtDay: table.day,
  };
}

function changeUnits(table: Table, changeOf: (unit: Unit) => Partial<Unit> | false): Table {
  const units = table.units.map((unit) => {
    const change = changeOf(unit);
    return change ? { ...unit, ...change } : unit;
  });
  return { ...table, units };
}

function changeUnit(table: Table, id: string, changeOf: (unit: Unit) => Partial<Unit>): Table {
  return changeUnits(table, (unit) => unit.id === id && changeOf(unit));
}

function changeTeam(table: Table, seat: number, change: Partial<Team>): Table {
  return { ...table, teams: table.teams.with(seat, { ...teamOf(table, seat), ...change }) };
}
