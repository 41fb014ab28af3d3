import { must, sum, times } from "../../../util/collections.ts";
import { memo } from "../../../util/immutable.ts";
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
export interface Tactic extends Use {
  readonly shape: Shape;
}

/** What a unit can do with a given number of Hits. */
export interface Grade {
  readonly tactics: readonly Tactic[];
  /** Its Attacks, by how far off their targets stand. */
  readonly blows: readonly (readonly Stack[])[];
  readonly order?: Use;
  readonly treatment?: Use;
  readonly worth: number;
}

/** A unit's grades, by its Hits. */
export type Kit = readonly Grade[];

const DEAD: Grade = { tactics: [], blows: [], worth: 0 };

const shelfOf = memo((_: Content) => memo((_: Unit["picks"]) => new Map<string, Kit>()));

/** Asks the rules once for each build, as a search meets the same units thousands of times. */
export function kitOf(table: Table, unit: Unit): Kit {
  const shelf = shelfOf(table.content)(unit.picks);
  const relics = relicsOf(table, unit.id);
  const key = relics.length === 0 ? unit.role : `${unit.role} ${relics}`;
  const known = shelf.get(key);
  if (known && known.length > unit.hits) return known;
  const most = Math.max(unit.hits, table.content.restoreLimit);
  const kit = times(most + 1, (hits) => (hits === 0 ? DEAD : gradeOf(table, { ...unit, hits })));
  shelf.set(key, kit);
  return kit;
}

export function gradeAt(kit: Kit, hits: number): Grade {
  return kit[hits] ?? DEAD;
}

function gradeOf(table: Table, unit: Unit): Grade {
  const uses = usesOf(table, unit).map((use) => ({ use, stack: stackOf(table.content, use) }));
  const all = uses.flatMap((use) => shapesOf(use.stack).map((shape) => ({ ...use, shape })));
  const tactics = unbeaten(all, (a, b) => isAlike(a, b) && isAsGood(a.stack, b.stack));
  const attacks = tactics.filter(({ shape }) => shape.targets > 0);
  const reach = Math.max(...attacks.flatMap(rangesOf));
  const blows = times(reach + 1, (range) =>
    unbeaten(
      attacks.filter((tactic) => rangesOf(tactic).includes(range)).map(({ stack }) => stack),
      isAsGood,
    ),
  );
  // A doubled form comes after its simple one.
  const order = uses.findLast(({ stack }) => stack.orders > 0);
  const treatment = uses.findLast(({ stack }) => stack.treats > 0);

  const worth =
    WEIGHTS.life +
    unit.hits +
    WEIGHTS.power * Math.max(...uses.map(({ stack }) => powerOf(stack))) +
    WEIGHTS.farPower * Math.max(...must(blows[reach], "blows").map(powerOf)) +
    WEIGHTS.reach * (reach + Number(attacks.some(({ shape }) => shape.after > 0))) +
    WEIGHTS.orders * (order?.stack.orders ?? 0) +
    WEIGHTS.relic * relicsOf(table, unit.id).length;
  return { tactics, blows, order, treatment, worth: unit.role === "npc" ? worth * WEIGHTS.npc : worth };
}

/** Further targets are not always there, and a unit's own Hits matter less than a foe's. */
function powerOf({ damage, treats, restores, cost }: Stack): number {
  const first = must(damage[0], "damage");
  return Math.max(treats, first + (sum(damage) - first + restores - cost) / 2);
}

function rangesOf({ stack, shape }: Tactic): number[] {
  return stack.intoAdjacent ? [shape.before + 1, Math.abs(shape.before - 1)] : [shape.before];
}

function isAlike(a: Tactic, b: Tactic): boolean {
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

/** Those that no other outdoes. Of equals, the first stays. */
function unbeaten<T>(things: readonly T[], matches: (a: T, b: T) => boolean): T[] {
  return things.filter((thing, index) =>
    things.every((other, at) => !matches(other, thing) || (at >= index && matches(thing, other))),
  );
}
