import { unitName } from "../../../../shared/games/hive/describe.ts";
import type { Table, Unit } from "../../../../shared/games/hive/state/table.ts";
import {
  districtName,
  isCharacter,
  isPlaced,
  type Placed,
  unitOf,
  unitsAt,
} from "../../../../shared/games/hive/state/units.ts";
import { memo } from "../../../../shared/util/cache.ts";
import { formatList } from "../../../../shared/util/text.ts";
import { type Actor, type CommandGroup, commandGroupsOf } from "../controls/commands.ts";
import { draftOf } from "../controls/draft.ts";

/** An enemy that could Attack a unit with one action, and the most Hits that it would take. */
interface Threat {
  readonly by: Unit;
  readonly hits: number;
}

/** The unit's player, supposing that it were their turn and the unit had an action. */
function actorFor(table: Table, unit: Unit, seat: number): Actor {
  const ready = { ...unit, actions: 1 };
  const supposed = {
    ...table,
    day: Math.max(1, table.day),
    turn: seat,
    ordered: [],
    teams: table.teams.map((team) => ({ ...team, passed: false })),
    units: table.units.map((other) => (other.id === unit.id ? ready : other)),
  };
  return { table: supposed, seat, unit: ready };
}

const reachByUnit = memo((table: Table) =>
  table.units.flatMap((unit) => {
    if (!isPlaced(unit) || unit.team === undefined) return [];
    const actor = actorFor(table, unit, unit.team);
    return { unit, actor, groups: commandGroupsOf(actor) };
  }),
);

/** What a unit could aim its next action at, if nobody else acted first. */
function reachOf(table: Table, { id }: Unit): readonly CommandGroup[] {
  return reachByUnit(table).find(({ unit }) => unit.id === id)?.groups ?? [];
}

/** The worst first. The Monster is not among them, since nobody chooses its actions. */
function threatsTo(table: Table, victim: Unit): Threat[] {
  return reachByUnit(table)
    .flatMap(({ unit: by, actor, groups }) => {
      const attack = groups.find(({ aim }) => aim.verb === "attack" && aim.target === victim.id);
      if (!attack || by.team === victim.team) return [];
      const left = draftOf(actor, attack).offer.changes.find(({ unit }) => unit.id === victim.id);
      return left ? { by, hits: victim.hits - left.hits } : [];
    })
    .toSorted((a, b) => b.hits - a.hits);
}

/** A unit's moves, targets and threats, for the text board. */
export function reachSummary(
  table: Table,
  unit: Placed,
): { readonly title: string; readonly text: string }[] {
  const aims = reachOf(table, unit).map(({ aim }) => aim);
  const places = aims.flatMap(({ verb, at }) => (verb === "move" && at !== undefined ? at : []));
  const foes = aims
    .flatMap(({ verb, target }) => (verb === "attack" && target ? unitOf(table, target) : []))
    .filter(({ team }) => team !== unit.team);
  const monsters = unitsAt(table, unit.at).filter((other) => !isCharacter(other));
  const threats = [
    ...threatsTo(table, unit).map(
      ({ by, hits }) => `${unitName(table, by.id)} (${hits < unit.hits ? `for ${hits}` : "kills"})`,
    ),
    ...monsters.map(() => "the Monster"),
    ...(table.quake && table.quake.safe !== unit.at ? ["the quake"] : []),
  ];
  return [
    { title: "One Move to", text: formatList(places.map((at) => districtName(table, at))) || "Nowhere" },
    { title: "Can Attack", text: formatList(foes.map(({ id }) => unitName(table, id))) || "No enemy" },
    { title: "Threats", text: formatList(threats) || "None" },
  ];
}
