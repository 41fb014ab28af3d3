import { memo } from "../../../util/cache.ts";
import { must, sum, times } from "../../../util/collections.ts";
import type { Content, Form } from "../content/cards.ts";
import { usesOf } from "../rules/legal.ts";
import { type Shape, shapesOf } from "../rules/moves-and-attacks.ts";
import { type Stack, stackOf } from "../state/stacks.ts";
import type { Table, Unit } from "../state/table.ts";
import { relicsOf } from "../state/units.ts";
import { WEIGHTS } from "./weights.ts";

interface Use {
  readonly use: Form[];
  readonly stack: Stack;
}

/** One way to Move or Attack, before a direction and targets are chosen. */
export interface ActPattern extends Use {
  readonly shape: Shape;
}

/** What a unit can do with a given number of Hits. */
export interface Capability {
  readonly patterns: readonly ActPattern[];
  /** Its Attacks, by how far off their targets stand. */
  readonly attacksByRange: readonly (readonly Stack[])[];
  readonly order?: Use;
  readonly treatment?: Use;
  readonly value: number;
}

/** A unit's capability at each number of Hits. */
export type CapabilityTable = readonly Capability[];

const DEAD: Capability = { patterns: [], attacksByRange: [], value: 0 };

const cacheFor = memo((_: Content) => memo((_: Unit["picks"]) => new Map<string, CapabilityTable>()));

/** Cached by role, picks and Relics, as a search meets the same units thousands of times. */
export function capabilitiesOf(table: Table, unit: Unit): CapabilityTable {
  const cache = cacheFor(table.content)(unit.picks);
  const relics = relicsOf(table, unit.id);
  const key = relics.length === 0 ? unit.role : `${unit.role} ${relics}`;
  const known = cache.get(key);
  if (known && known.length > unit.hits) return known;
  const most = Math.max(unit.hits, table.content.restoreLimit);
  const capabilities = times(most + 1, (hits) =>
    hits === 0 ? DEAD : computeCapability(table, { ...unit, hits }),
  );
  cache.set(key, capabilities);
  return capabilities;
}

export function capabilityAt(capabilities: CapabilityTable, hits: number): Capability {
  return capabilities[hits] ?? DEAD;
}

function computeCapability(table: Table, unit: Unit): Capability {
  const uses = usesOf(table, unit).map((use) => ({ use, stack: stackOf(table.content, use) }));
  const all = uses.flatMap((use) => shapesOf(use.stack).map((shape) => ({ ...use, shape })));
  const patterns = paretoFront(all, (a, b) => isAlike(a, b) && isAsGood(a.stack, b.stack));
  const attacks = patterns.filter(({ shape }) => shape.targets > 0);
  const reach = Math.max(...attacks.flatMap(rangesOf));
  const attacksByRange = times(reach + 1, (range) =>
    paretoFront(
      attacks.filter((pattern) => rangesOf(pattern).includes(range)).map(({ stack }) => stack),
      isAsGood,
    ),
  );
  // A doubled form comes after its simple one.
  const order = uses.findLast(({ stack }) => stack.orders > 0);
  const treatment = uses.findLast(({ stack }) => stack.treats > 0);

  const value =
    WEIGHTS.life +
    unit.hits +
    WEIGHTS.power * Math.max(...uses.map(({ stack }) => powerOf(stack))) +
    WEIGHTS.farPower * Math.max(...must(attacksByRange[reach], "attacks").map(powerOf)) +
    WEIGHTS.reach * (reach + Number(attacks.some(({ shape }) => shape.after > 0))) +
    WEIGHTS.orders * (order?.stack.orders ?? 0) +
    WEIGHTS.relic * relicsOf(table, unit.id).length;
  return {
    patterns,
    attacksByRange,
    order,
    treatment,
    value: unit.role === "npc" ? value * WEIGHTS.npc : value,
  };
}

/** The Hits that one action is worth. Extra targets may be absent, so they count half, as do the unit's own Hits. */
function powerOf({ damage, treats, restores, cost }: Stack): number {
  const first = must(damage[0], "damage");
  return Math.max(treats, first + (sum(damage) - first + restores - cost) / 2);
}

function rangesOf({ stack, shape }: ActPattern): number[] {
  return stack.intoAdjacent ? [shape.before + 1, Math.abs(shape.before - 1)] : [shape.before];
}

function isAlike(a: ActPattern, b: ActPattern): boolean {
  return (
    a.shape.before === b.shape.before &&
    a.shape.targets === b.shape.targets &&
    a.shape.after === b.shape.after &&
    a.stack.intoAdjacent === b.stack.intoAdjacent
  );
}

function isAsGood(a: Stack, b: Stack): boolean {
  return (
    a.cost <= b.cost &&
    a.restores >= b.restores &&
    a.damage.length === b.damage.length &&
    a.damage.every((hits, index) => hits >= (b.damage[index] ?? 0))
  );
}

/** Drops each item that another dominates. Of equal items, the first is kept. */
function paretoFront<T>(things: readonly T[], dominates: (a: T, b: T) => boolean): T[] {
  return things.filter((thing, index) =>
    things.every((other, at) => !dominates(other, thing) || (at >= index && dominates(thing, other))),
  );
}
