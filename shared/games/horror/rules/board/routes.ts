import { must } from "../../../../util/collections.ts";
import { distance, facingTo, type Square, sameSquare } from "../../state/geometry.ts";
import { othersThan, survivorsOf } from "../../state/models.ts";
import type { Model, Table } from "../../state/table.ts";
import { type Aim, DistanceField } from "./distance-field.ts";
import { edgeCostsOf, type Link, linkOf } from "./links.ts";

/** A first move of a cheapest route: an attack on `target`, or else a step, behind any doors. */
interface FirstMove {
  readonly link: Link;
  readonly target?: Model;
}

export interface Goal extends Aim {
  /** The monster that has to go around all other models. Without one, only the survivors are in the way. */
  readonly mover?: Model;
  /** The most that a route may cost. */
  readonly limit?: number;
}

export interface Route {
  /** In AP, up to the attack but without it. */
  readonly cost: number;
  readonly firstMoves: readonly FirstMove[];
}

/** Rule 37: the cheapest routes from `start` to an attack. */
export function routeFrom(table: Table, start: Square, goal: Goal): Route | undefined {
  const field = fieldOf(table, goal);
  const cost = field.costFrom(start, goal.limit);
  if (cost === undefined) return undefined;

  const firstMoves: FirstMove[] = [];
  for (const target of goal.targets) {
    const link = distance(start, target) === 1 ? linkOf(table, start, facingTo(start, target)) : undefined;
    if (link?.cost === cost && (goal.counts?.(start, target) ?? true)) firstMoves.push({ link, target });
  }
  for (const way of field.stepsFrom(start))
    firstMoves.push({ link: must(linkOf(table, start, way), "link") });
  return { cost, firstMoves };
}

/** Enough for hunters, which search for each survivor both with and without the other monsters as obstacles. */
const FIELDS_KEPT = 32;

/** An LRU cache, most recent first. All matches share it, so that an idle match holds no memory. */
const recent: { readonly tiles: Table["tiles"]; readonly goal: Goal; readonly field: DistanceField }[] = [];

function fieldOf(table: Table, goal: Goal): DistanceField {
  const { tiles } = table;
  const edges = edgeCostsOf(table);
  const obstacles = goal.mover ? othersThan(table, goal.mover) : survivorsOf(table);
  const place = recent.findIndex((each) => each.tiles === tiles && canShare(each.goal, goal));
  const [old] = recent.splice(place < 0 ? FIELDS_KEPT - 1 : place, 1);
  const kept =
    old && place >= 0 ? old : { tiles, goal, field: new DistanceField(goal, edges, obstacles, old?.field) };
  recent.unshift(kept);
  kept.field.update(edges, obstacles);
  return kept.field;
}

/** `counts` may ask which way a target faces. */
function canShare(a: Goal, b: Goal): boolean {
  return (
    a.counts === b.counts &&
    !a.mover === !b.mover &&
    a.targets.length === b.targets.length &&
    a.targets.every((target, index) => {
      const other = b.targets[index] as Model;
      return sameSquare(target, other) && (!a.counts || target.facing === other.facing);
    })
  );
}
