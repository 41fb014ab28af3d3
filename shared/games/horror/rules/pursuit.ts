import type { Side } from "../geometry.ts";
import type { MonsterAction } from "../intents.ts";
import { type Monster, othersThan, survivorsOf } from "../models.ts";
import type { Model, Table } from "../table.ts";
import { wayThrough } from "./doors.ts";
import { checkStep } from "./moving.ts";
import { type Route, routeFrom } from "./routes.ts";

/** Rule 37: around the other models or, if that leaves no route, as if the other monsters were gone. */
export function routeTo(
  table: Table,
  monster: Monster,
  targets: readonly Model[],
): (Route & { readonly queues?: true }) | undefined {
  const clear = routeFrom(table, monster, { targets, obstacles: othersThan(table, monster) });
  if (clear) return clear;
  const queue = routeFrom(table, monster, { targets, obstacles: survivorsOf(table) });
  return queue && { cost: queue.cost, leads: queue.leads, queues: true };
}

/** The first actions of a route that are possible now. */
export function firstActions(table: Table, monster: Monster, route: Route | undefined): MonsterAction[] {
  const actions: MonsterAction[] = [];
  const sides: Side[] = [];
  for (const { link, target } of route?.leads ?? []) {
    if (link.doors.length > 0) sides.push(...link.doors.filter((side) => !sides.includes(side)));
    else if (target) actions.push({ type: "attack", target: target.id });
    else if (!checkStep(table, monster, link.way)) actions.push({ type: "step", way: link.way });
  }
  for (const side of sides) actions.push(wayThrough(table, monster, side));
  return actions;
}

/** Rules 36 and 37: what a monster may do next on the shortest way to some survivors. With nothing, its turn ends. */
export function pursuitActions(
  table: Table,
  monster: Monster,
  targets = survivorsOf(table),
): MonsterAction[] {
  return firstActions(table, monster, routeTo(table, monster, targets));
}
