import { memo } from "../../../util/cache.ts";
import { minBy, sum } from "../../../util/collections.ts";
import { numberOf } from "../content/cards.ts";
import { distance } from "../state/ring.ts";
import { stackOf, stacksOf } from "../state/stacks.ts";
import type { Table } from "../state/table.ts";
import {
  findUnit,
  isCharacter,
  isPlaced,
  type Placed,
  relicsOf,
  teamsLeft,
  unitOf,
  unitsAt,
  unitsOf,
} from "../state/units.ts";
import { outcomeOf } from "./actions.ts";
import { isExposed } from "./days.ts";
import { lastDayOfTruce } from "./hits.ts";
import { actPlansOf, otherIntentsOf } from "./legal.ts";
import { shapesOf } from "./moves-and-attacks.ts";

/** The most Hits that one enemy could take. Without `by`, it is the quake. */
export interface Threat {
  readonly by?: string;
  readonly hits: number;
  /** Whether that needs a second action, from its Leader's order. */
  readonly isOrdered?: boolean;
}

/** What could happen to a unit that stays where it is, if everyone else spent an action on it. */
export interface Danger {
  readonly table: Table;
  readonly unit: Placed;
  /** The worst first. */
  readonly threats: readonly Threat[];
  /** All of them together, up to the Hits that the unit has. */
  readonly hits: number;
  readonly isLethal: boolean;
}

const dangersOn = memo((table: Table) =>
  memo((unit: Placed): Danger => {
    const next = withFreshActions(table);
    const enemies = teamsLeft(table).filter((seat) => seat !== unit.team);
    const threats = [
      ...enemies.flatMap((seat) => threatsFrom(next, seat, unit.id)),
      ...monsterThreats(next, unit),
      ...(isExposed(table, unit) ? [{ hits: numberOf(table.content, "quakeHits") }] : []),
    ]
      .filter(({ hits }) => hits > 0)
      .toSorted((a, b) => b.hits - a.hits);
    const hits = Math.min(unit.hits, totalOf(threats));
    return { table, unit, threats, hits, isLethal: hits === unit.hits };
  }),
);

/** Undefined for the Monster, for a unit that is not on the board, and once the match is over. */
export function dangerTo(table: Table, id: string | undefined): Danger | undefined {
  const unit = findUnit(table, id ?? "");
  return isPlaced(unit) && isCharacter(unit) && !table.ending ? dangersOn(table)(unit) : undefined;
}

/**
 * The table as if any team could act now, past the truce, with an action for every character. One that has
 * acted today counts too, as it may go first tomorrow. The Monster has none, so that it stops no charge.
 */
export const withFreshActions = memo(
  (table: Table): Table => ({
    ...table,
    day: Math.max(lastDayOfTruce(table.content) + 1, table.day),
    turn: undefined,
    ordered: [],
    teams: table.teams.map((team) => ({ ...team, passed: false })),
    units: table.units.map((unit) => ({ ...unit, actions: Number(isCharacter(unit)) })),
  }),
);

function totalOf(threats: readonly Threat[]): number {
  return sum(threats.map(({ hits }) => hits));
}

/** A team's worst: each unit Attacks, or else its Leader gives up its own Attack for an order. */
function threatsFrom(table: Table, seat: number, victim: string): Threat[] {
  const units = unitsOf(table, seat);
  if (!units.some(({ id }) => isWithinReach(table, id, victim, 2))) return [];
  const alone = units.map(({ id }) => ({ by: id, hits: mostHits(table, seat, id, victim, 1) }));
  const twice = memo((threat: Required<Omit<Threat, "isOrdered">>): Threat => {
    const hits = mostHits(table, seat, threat.by, victim, 2);
    return { ...threat, hits, isOrdered: hits > threat.hits };
  });
  const ordered = units
    .flatMap((unit) => otherIntentsOf(table, unit))
    .filter((intent) => intent.type === "order")
    .map(({ unit, targets }) =>
      alone
        .filter(({ by }) => by !== unit)
        .map((threat) => (targets.includes(threat.by) ? twice(threat) : threat)),
    );
  return minBy<Threat[]>([alone, ...ordered], (threats) => -totalOf(threats)) ?? [];
}

/** Plays out each of a unit's Moves and Attacks by the rules, with the victim as the first target. */
function mostHits(table: Table, seat: number, id: string, victim: string, actions: number): number {
  if (!isWithinReach(table, id, victim, actions)) return 0;
  const outcomes = actPlansOf(table, unitOf(table, id))
    .filter(({ candidates }) => actions > 1 || candidates.includes(victim))
    .map(({ targetCount, candidates, ...plan }) => {
      const targets = candidates.toSorted((a, b) => Number(b === victim) - Number(a === victim));
      return outcomeOf(table, seat, {
        type: "act",
        unit: id,
        ...plan,
        targets: targets.slice(0, targetCount),
      }).table;
    });
  // Many stacks and routes end alike, and each such ending is followed up once.
  const keyOf = (after: Table) =>
    `${unitOf(after, id).at} ${unitOf(after, id).hits} ${unitOf(after, victim).hits}`;
  const taken = [...new Map(outcomes.map((after) => [keyOf(after), after])).values()].map((after) => {
    const { hits } = unitOf(after, victim);
    const later =
      actions > 1 && hits > 0 ? mostHits(withFreshActions(after), seat, id, victim, actions - 1) : 0;
    return unitOf(table, victim).hits - hits + later;
  });
  return Math.max(0, ...taken);
}

/** A cheap bound, which spares the search for most of a large ring. */
function isWithinReach(table: Table, id: string, victim: string, actions: number): boolean {
  const [unit, { at }] = [unitOf(table, id), unitOf(table, victim)];
  if (!isPlaced(unit) || at === undefined) return false;
  const reaches = stacksOf(table.content, unit, relicsOf(table, id))
    .map((use) => stackOf(table.content, use))
    .flatMap((stack) =>
      shapesOf(stack).map(({ before, after }) => before + after + Number(stack.intoAdjacent)),
    );
  return distance(table.ring, unit.at, at) <= actions * Math.max(...reaches);
}

/** The Monster picks the weakest, which others' Attacks can change, so it is asked with the unit alone. */
function monsterThreats(table: Table, unit: Placed): Threat[] {
  const monster = unitsAt(table, unit.at).find((other) => !isCharacter(other));
  if (!monster || unit.team === undefined) return [];
  const alone = { ...table, units: [unit, { ...monster, actions: 1 }] };
  const { events } = outcomeOf(alone, unit.team, { type: "provoke", unit: monster.id });
  return events.flatMap((event) => (event.type === "hit" ? { by: monster.id, hits: event.hits } : []));
}
