import { apply } from "../../state/apply.ts";
import { nearest, SIDES, type Side, type Square } from "../../state/geometry.ts";
import type { MonsterAction } from "../../state/intents.ts";
import { survivorsOf, touch } from "../../state/models.ts";
import type { Model, Table } from "../../state/table.ts";
import { linkOf } from "../board/links.ts";
import { type Goal, type Route, routeFrom } from "../board/routes.ts";
import { doorOpenedBy, wayThrough } from "../survivors/doors.ts";
import { isRearAttack } from "../survivors/hand-to-hand.ts";
import { checkStep, MONSTER_ACTION_AP, stepsOf } from "../survivors/moving.ts";

interface Pursuit extends Route {
  /** It leads through other monsters. */
  readonly queues?: true;
}

/** Rule 37: around the other models or, if that leaves no route, as if the other monsters were gone. */
export function routeTo(table: Table, monster: Model, targets: readonly Model[]): Pursuit | undefined {
  const survivors = survivorsOf(table);
  // Every monster keeps the field to all the survivors up to date, so asking it first spares repairs to the others.
  const isCutOff =
    targets.length < survivors.length && !routeFrom(table, monster, { targets: survivors, mover: monster });
  return (
    (!isCutOff && routeFrom(table, monster, { targets, mover: monster })) || queueTo(table, monster, targets)
  );
}

function queueTo(table: Table, monster: Model, targets: readonly Model[]): Pursuit | undefined {
  const route = routeFrom(table, monster, { targets });
  return route && { ...route, queues: true };
}

/** The first actions of a route that are possible now. */
function firstActions(table: Table, monster: Model, route: Route | undefined): MonsterAction[] {
  const actions: MonsterAction[] = [];
  const sides: Side[] = [];
  for (const { link, target } of route?.firstMoves ?? []) {
    if (link.doors.length > 0) sides.push(...link.doors.filter((side) => !sides.includes(side)));
    else if (target) actions.push({ type: "attack", target: target.id });
    else if (!checkStep(table, monster, link.way)) actions.push({ type: "step", way: link.way });
  }
  for (const side of sides) actions.push(wayThrough(table, monster, side));
  return actions;
}

/** Rules 36 and 37: what a monster may do next on the shortest way to some survivors. With nothing, its turn ends. */
export function pursuitActions(table: Table, monster: Model, targets = survivorsOf(table)): MonsterAction[] {
  return firstActions(table, monster, routeTo(table, monster, targets));
}

/** Rule 55: the latest noise, if a Shape can reach it, and the way there. */
export function lureOf(table: Table, shape: Model): { noise: Square; route: Route } | undefined {
  const noise = table.thrown.findLast(({ radius }) => radius === undefined);
  if (!noise) return undefined;
  // Routes lead to models, so a copy of the Shape stands in for the noise.
  const targets = [{ ...shape, x: noise.x, y: noise.y }];
  const route = routeFrom(table, shape, { targets, mover: shape }) ?? queueTo(table, shape, targets);
  return route && { noise, route };
}

/** Rules 49 and 55: a Shape makes for a noise, or else for the survivors. */
export function shapeActions(table: Table, shape: Model): MonsterAction[] {
  const lure = lureOf(table, shape);
  const actions = lure ? firstActions(table, shape, lure.route) : pursuitActions(table, shape);
  return actions.filter(({ type }) => type !== "attack");
}

/** How many AP of detour each wound on a survivor is worth to a hunter. */
const AP_PER_WOUND = 2;

/** Any attack that `ap` can pay for, the way there included. */
function strikeWithin(monster: Model, ap: number, targets: readonly Model[]): Goal {
  return { targets, mover: monster, limit: ap - MONSTER_ACTION_AP };
}

/** Rule 38: every attack, and all else that leaves one within reach. Nothing, when none is in reach now. */
export function strikes(
  table: Table,
  monster: Model,
  ap: number,
  targets = survivorsOf(table),
): MonsterAction[] {
  const reaches = (board: Table, from: Square, spent: number) =>
    routeFrom(board, from, strikeWithin(monster, ap - spent, targets)) !== undefined;
  if (!reaches(table, monster, 0)) return [];

  const attacks = targets
    .filter((survivor) => touch(table, monster, survivor))
    .map(({ id }): MonsterAction => ({ type: "attack", target: id }));
  const steps = stepsOf(table, monster)
    .filter((step) => reaches(table, step.to, step.ap))
    .map(({ way }): MonsterAction => ({ type: "step", way }));
  const doors = SIDES.flatMap((side): MonsterAction[] => {
    const link = linkOf(table, monster, side);
    if (!link?.doors.length) return [];
    const opened = apply(table, doorOpenedBy(monster, side, 0));
    return reaches(opened, monster, link.cost) ? [wayThrough(table, monster, side)] : [];
  });
  return [...attacks, ...steps, ...doors];
}

/** The `strikes` that the automatic Horde prefers: rear attacks first, and then the most wounded target. */
export function automaticStrikes(
  table: Table,
  monster: Model,
  ap: number,
  victims = survivorsOf(table),
): MonsterAction[] {
  if (nearest(monster, victims) * MONSTER_ACTION_AP > ap) return [];
  const goal = strikeWithin(monster, ap, victims);
  if (!routeFrom(table, monster, goal)) return [];
  const wounds = [...new Set(goal.targets.map((each) => each.wounds))].sort((a, b) => b - a);
  for (const counts of [isRearAttack, undefined]) {
    for (const taken of wounds) {
      const targets = goal.targets.filter((each) => each.wounds === taken);
      const route = routeFrom(table, monster, { ...goal, targets, counts });
      if (route) return firstActions(table, monster, route);
    }
  }
  return [];
}

/**
 * Rule 38: the survivors that it can get closer to, by cost less a bonus for wounds. One whose route other
 * monsters block comes last, as the hunter would only wait behind them.
 */
export function possiblePrey(table: Table, monster: Model): Model[] {
  return survivorsOf(table)
    .flatMap((prey) => {
      const route = routeTo(table, monster, [prey]);
      if (!route || firstActions(table, monster, route).length === 0) return [];
      return { prey, queues: route.queues ? 1 : 0, effort: route.cost - AP_PER_WOUND * prey.wounds };
    })
    .sort((a, b) => a.queues - b.queues || a.effort - b.effort)
    .map(({ prey }) => prey);
}
