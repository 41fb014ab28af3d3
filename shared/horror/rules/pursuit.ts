import type { MonsterAction } from "../intents.ts";
import { type Monster, othersThan, survivorsOf } from "../models.ts";
import type { Model, Table } from "../table.ts";
import { doorAt } from "./doors.ts";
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
  return queue && { ...queue, queues: true };
}

/** The first actions of a route that are possible now. */
export function firstActions(table: Table, monster: Monster, route: Route | undefined): MonsterAction[] {
  const leads = route?.leads ?? [];
  const sides = new Set(leads.flatMap(({ link }) => link.doors));
  return [
    ...leads.flatMap(({ link: { way, doors }, target }): MonsterAction[] => {
      if (doors.length > 0) return [];
      if (target) return [{ type: "attack", target: target.id }];
      return checkStep(table, monster, way) ? [] : [{ type: "step", way }];
    }),
    ...[...sides].map((side): MonsterAction => {
      return { type: doorAt(table, monster, side)?.state === "closed" ? "open" : "force", side };
    }),
  ];
}

/** Rules 36 and 37: what a monster may do next on the shortest way to some survivors. With nothing, its turn ends. */
export function pursuitActions(
  table: Table,
  monster: Monster,
  targets = survivorsOf(table),
): MonsterAction[] {
  return firstActions(table, monster, routeTo(table, monster, targets));
}
