import { times } from "../../../util/collections.ts";
import { type Form, RELICS } from "../content/cards.ts";
import type { Intent, UnitIntent } from "../state/intents.ts";
import { locationsOf } from "../state/ring.ts";
import { stackOf, stacksOf } from "../state/stacks.ts";
import type { Table, Unit } from "../state/table.ts";
import { isCharacter, isPlaced, relicsOf, unitsAt, unitsOf } from "../state/units.ts";
import { check } from "./actions.ts";
import { fieldsOfFire, pathsFrom, shapesOf } from "./moves-and-attacks.ts";
import { checkUse } from "./unit-actions.ts";

/** A legal Move or Attack, but for the choice of targets: any `targetCount` of the candidates, in any order. */
export interface ActPlan {
  readonly use: Form[];
  readonly before: number[];
  readonly after: number[];
  readonly targetCount: number;
  readonly candidates: string[];
}

/** Every stack that the unit may use with the Hits and Relics that it has. */
export function usesOf(table: Table, unit: Unit): Form[][] {
  return stacksOf(table.content, unit, relicsOf(table, unit.id)).filter((use) => !checkUse(table, unit, use));
}

export function actPlansOf(table: Table, unit: Unit): ActPlan[] {
  const { team } = unit;
  if (!isPlaced(unit) || team === undefined || unit.actions === 0) return [];
  const plans = usesOf(table, unit).flatMap((use) => {
    const stack = stackOf(table.content, use);
    return shapesOf(stack).flatMap((shape) =>
      pathsFrom(table, unit.at, shape.before).flatMap((before) => {
        const from = before.at(-1) ?? unit.at;
        const othersAt = (field: number) =>
          unitsAt(table, field).flatMap(({ id }) => (id === unit.id ? [] : id));
        const groups = shape.targets === 0 ? [[]] : fieldsOfFire(table, from, stack).map(othersAt);
        return pathsFrom(table, from, shape.after).flatMap((after) =>
          groups.map((candidates) => ({ use, before, after, targetCount: shape.targets, candidates })),
        );
      }),
    );
  });
  return plans.filter(({ use, before, after, targetCount, candidates }) => {
    const targets = candidates.slice(0, targetCount);
    return (
      targets.length === targetCount &&
      !check(table, team, { type: "act", unit: unit.id, use, before, targets, after })
    );
  });
}

/** Every way to name `count` of the things, in order. */
function arrangements<T>(things: readonly T[], count: number): T[][] {
  if (count === 0) return [[]];
  return things.flatMap((first, index) =>
    arrangements(things.toSpliced(index, 1), count - 1).map((rest) => [first, ...rest]),
  );
}

/** A unit's legal intents besides Moves and Attacks. */
export function otherIntentsOf(table: Table, actor: Unit): UnitIntent[] {
  const { id: unit, team } = actor;
  if (!isPlaced(actor) || team === undefined || actor.actions === 0) return [];
  const here = unitsAt(table, actor.at);
  const teammates = here.filter((other) => other.team === team).map(({ id }) => id);
  const candidates = usesOf(table, actor).flatMap((use): UnitIntent[] => {
    const { orders, treats } = stackOf(table.content, use);
    if (treats > 0) return here.map(({ id: target }) => ({ type: "treat", unit, use, target }));
    return times(orders, (index) => arrangements(teammates, index + 1))
      .flat()
      .map((targets) => ({ type: "order", unit, use, targets }));
  });
  candidates.push(
    { type: "promote", unit },
    ...RELICS.map((relic): UnitIntent => ({ type: "take", unit, relic })),
    ...relicsOf(table, unit).flatMap((relic) =>
      here.map(({ id: target }): UnitIntent => ({ type: "give", unit, relic, target })),
    ),
  );
  return candidates.filter((intent) => !check(table, team, intent));
}

function unitIntentsOf(table: Table, unit: Unit): UnitIntent[] {
  const acts = actPlansOf(table, unit).flatMap(({ use, before, after, targetCount, candidates }) =>
    arrangements(candidates, targetCount).map(
      (targets): UnitIntent => ({ type: "act", unit: unit.id, use, before, targets, after }),
    ),
  );
  return [...acts, ...otherIntentsOf(table, unit)];
}

export function legalIntents(table: Table, seat: number): Intent[] {
  const candidates: Intent[] = [
    ...locationsOf(table.ring).map((at): Intent => ({ type: "deploy", at })),
    ...table.units.flatMap((unit): Intent[] =>
      isCharacter(unit) ? [] : [{ type: "provoke", unit: unit.id }],
    ),
    { type: "waive" },
    { type: "pass" },
    { type: "resign" },
    { type: "endDay" },
  ];
  return [
    ...unitsOf(table, seat).flatMap((unit) => unitIntentsOf(table, unit)),
    ...candidates.filter((intent) => !check(table, seat, intent)),
  ];
}
