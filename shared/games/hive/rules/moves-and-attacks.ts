import { forbid, type Refusal } from "../../../engine/refusal.ts";
import { pluralize } from "../../../util/text.ts";
import type { IntentOf } from "../state/intents.ts";
import { beside, pathFrom, WAYS } from "../state/ring.ts";
import { type Stack, stackOf } from "../state/stacks.ts";
import type { Table } from "../state/table.ts";
import { findUnit, isPlaced, type Placed, unitOf } from "../state/units.ts";
import type { HivePlay } from "../types.ts";
import { describeTruce, hit, isTruce, restore } from "./hits.ts";
import { ambush } from "./monster.ts";

/** The lengths of an action's two Moves, and how many it Attacks between them. */
export interface Shape {
  readonly before: number;
  readonly targets: number;
  readonly after: number;
}

/** Rules 21, 23 and 24: the shapes that a stack can take. */
export function shapesOf(stack: Stack): Shape[] {
  if (stack.orders > 0 || stack.treats > 0) return [];
  const move = { before: 1 + stack.further, targets: 0, after: 0 };
  const attack = {
    before: Number(stack.movesBefore),
    targets: stack.damage.length,
    after: Number(stack.movesAfter),
  };
  if (!stack.attacks) return stack.moves ? [move] : [move, attack];
  if (stack.further === 0) return [attack];
  const moves = (["before", "after"] as const).filter((which) => attack[which] > 0);
  return moves.map((which) => ({ ...attack, [which]: 1 + stack.further }));
}

/** Rule 24: a Move goes one way round the ring. */
export function pathsFrom(table: Table, from: number, length: number): number[][] {
  return length === 0 ? [[]] : WAYS.map((way) => pathFrom(table.ring, from, way, length));
}

/** Rule 23: where the targets may stand, for an Attack made from a location. */
export function fieldsOfFire(table: Table, from: number, stack: Stack): number[] {
  return stack.intoAdjacent ? WAYS.map((way) => beside(table.ring, from, way)) : [from];
}

function describeShape({ before, targets, after }: Shape): string {
  const steps = [
    before && `Move ${before}`,
    targets && `Attack ${pluralize(targets, "target")}`,
    after && `Move ${after}`,
  ];
  return steps.filter(Boolean).join(", then ");
}

export function checkAct(table: Table, unit: Placed, intent: IntentOf<"act">): Refusal | undefined {
  const { before, targets, after } = intent;
  const stack = stackOf(table.content, intent.use);
  const shapes = shapesOf(stack);
  if (shapes.length === 0) return forbid(20, "Leader and Medic neither Move nor Attack");
  const fits = (shape: Shape) =>
    shape.before === before.length && shape.targets === targets.length && shape.after === after.length;
  if (!shapes.some(fits))
    return forbid(21, `That action must ${shapes.map(describeShape).join(", or else ")}`);

  const from = before.at(-1) ?? unit.at;
  const isPath = (start: number, path: readonly number[]) =>
    pathsFrom(table, start, path.length).some((legal) =>
      legal.every((location, index) => location === path[index]),
    );
  if (!isPath(unit.at, before) || !isPath(from, after)) {
    return forbid(24, "A Move goes through adjacent locations, one way round the ring");
  }
  return targets.length === 0
    ? undefined
    : checkTargets(table, unit, fieldsOfFire(table, from, stack), targets);
}

function checkTargets(
  table: Table,
  unit: Placed,
  fields: number[],
  ids: readonly string[],
): Refusal | undefined {
  if (isTruce(table)) return forbid(4, `Nobody Attacks during the truce ${describeTruce(table.content)}`);
  if (new Set([unit.id, ...ids]).size <= ids.length)
    return forbid(23, "Each target must be another, different unit");
  const targets = ids.map((id) => findUnit(table, id));
  if (!targets.every(isPlaced)) return forbid(6, "Only a living unit on the board can be a target");
  if (fields.some((field) => targets.every(({ at }) => at === field))) return undefined;
  return fields.length > 1
    ? forbid(23, "A Sniper's targets must all stand in one adjacent location")
    : forbid(23, "Every target must stand where the unit Attacks");
}

/** Goes along a path for as long as the unit lives, and says whether it does. */
export function move(play: HivePlay, id: string, path: readonly number[], abandoned = false): boolean {
  for (const to of path) {
    const unit = unitOf(play.table, id);
    if (!isPlaced(unit)) break;
    play.emit({ type: "moved", unit: id, from: unit.at, to, abandoned });
    ambush(play, id);
  }
  return isPlaced(unitOf(play.table, id));
}

/** Rule 21. */
export function act(play: HivePlay, { unit, use, before, targets, after }: IntentOf<"act">): void {
  const { cost, damage, restores } = stackOf(play.table.content, use);
  if (cost > 0) hit(play, { unit, hits: cost, cause: "psyker" });
  if (!move(play, unit, before)) return;
  targets.forEach((target, index) => {
    hit(play, { unit: target, by: unit, hits: damage[index] ?? 0, cause: "attack" });
  });
  if (move(play, unit, after)) restore(play, unit, restores);
}
