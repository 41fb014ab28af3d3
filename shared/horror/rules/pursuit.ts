import { minBy } from "../../collections.ts";
import type { Facing, Side } from "../geometry.ts";
import { type Monster, survivorsOf } from "../models.ts";
import type { Model, Table } from "../table.ts";
import { doorAt } from "./doors.ts";
import { isRearAttack } from "./hand-to-hand.ts";
import { MONSTER_ACTION_AP, stepsOf } from "./moving.ts";
import { type Route, routeFrom } from "./routes.ts";

/** Rules 34 and 35: all that a monster can do. */
export type MonsterAction =
  | { readonly type: "step"; readonly way: Facing }
  | { readonly type: "attack"; readonly target: string }
  | { readonly type: "open" | "force"; readonly side: Side };

function othersThan(table: Table, monster: Monster): Model[] {
  return Object.values(table.models).filter((model) => model.id !== monster.id);
}

/** Rule 37: around the other models or, if that leaves no route, as if the other monsters were gone. */
function routeTo(table: Table, monster: Monster, targets: readonly Model[]): Route | undefined {
  return (
    routeFrom(table, monster, { targets, obstacles: othersThan(table, monster) }) ??
    routeFrom(table, monster, { targets, obstacles: survivorsOf(table) })
  );
}

/** The first actions of a route that are possible now. */
function firstActions(table: Table, monster: Monster, route: Route | undefined): MonsterAction[] {
  const ways = stepsOf(table, monster).map(({ way }) => way);
  const leads = route?.leads ?? [];
  const sides = new Set(leads.flatMap(({ link }) => link.doors));
  return [
    ...leads.flatMap(({ link: { way, doors }, target }): MonsterAction[] => {
      if (doors.length > 0) return [];
      if (target) return [{ type: "attack", target: target.id }];
      return ways.includes(way) ? [{ type: "step", way }] : [];
    }),
    ...[...sides].map((side): MonsterAction => {
      return { type: doorAt(table, monster, side)?.state === "closed" ? "open" : "force", side };
    }),
  ];
}

/** Rules 36 and 37: what a Zombie or a Hound may do next. With nothing, its turn ends. */
export function pursuitActions(table: Table, monster: Monster): MonsterAction[] {
  return firstActions(table, monster, routeTo(table, monster, survivorsOf(table)));
}

/** How many AP of detour each wound on a survivor is worth to a hunter. */
const LURE_OF_A_WOUND = 2;

/**
 * Rule 38: the survivor that a Fast Zombie or the Bio Weapon goes after this turn. One that it can get to
 * comes before a nearer one behind other monsters, or it would stand idle with AP to spend (rule 36).
 */
export function choosePrey(table: Table, monster: Monster): Model | undefined {
  const survivors = survivorsOf(table);
  const easiest = (obstacles: readonly Model[]) => {
    const routes = survivors.flatMap((prey) => {
      const route = routeFrom(table, monster, { targets: [prey], obstacles });
      return route ? { prey, cost: route.cost } : [];
    });
    return minBy(routes, ({ prey, cost }) => cost - LURE_OF_A_WOUND * prey.wounds)?.prey;
  };
  return easiest(othersThan(table, monster)) ?? easiest(survivors);
}

/** Rule 38, as the Horde plays it: a back before a front, then the worst wounded, else towards its prey. */
export function huntActions(table: Table, monster: Monster, ap: number, prey: Model): MonsterAction[] {
  const survivors = survivorsOf(table);
  const goal = { obstacles: othersThan(table, monster), limit: ap - MONSTER_ACTION_AP };
  const wounds = [...new Set(survivors.map((each) => each.wounds))].sort((a, b) => b - a);
  for (const counts of [isRearAttack, undefined]) {
    for (const taken of wounds) {
      const targets = survivors.filter((each) => each.wounds === taken);
      const route = routeFrom(table, monster, { ...goal, targets, counts });
      if (route) return firstActions(table, monster, route);
    }
  }
  return firstActions(table, monster, routeTo(table, monster, [prey]));
}
