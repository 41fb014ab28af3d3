import { minBy } from "../../../util/collections.ts";
import type { Objective } from "../content/mission.ts";
import { departuresOf, isSettled, objectivesOf, openObjectives } from "../rules/mission/objectives.ts";
import { isExitDoor } from "../state/layout.ts";
import type { Table } from "../state/table.ts";
import type { Context } from "./context.ts";
import { sidesOf } from "./doors.ts";
import { exploreGoal, groupDistance } from "./errands.ts";
import { UNREACHABLE } from "./graph.ts";
import type { Goal } from "./itinerary.ts";
import { Leads } from "./leads.ts";
import { squadErrand } from "./squads.ts";
import { errandOrGuard, holdOutGoal } from "./waiting.ts";

/** An optional objective is cheap if the bots have no further than this to go, on average. */
const CHEAP_DISTANCE = 7;

/**
 * What the objectives ask for next: a cheap optional one, else its squad's errand or the nearest, else a new room,
 * else a locked door that bars the way, else waiting.
 */
export function missionGoal(whole: Context): Goal {
  const split = squadErrand(whole, dueObjectives(whole.table));
  const context = split?.context ?? whole;
  const { table, here, crew, haste } = context;
  const leads = new Leads(context);
  const nearestOf = (goals: readonly Goal[]) =>
    minBy(
      goals.filter(({ distances, purpose }) => purpose !== "wait" && distances.to(here) < UNREACHABLE),
      ({ distances }) => groupDistance(context, distances),
    );

  const extra =
    haste <= 1 &&
    nearestOf(
      openObjectives(table)
        .filter((each) => isQuickExtra(table, each))
        .flatMap((each) => leads.to(each)),
    );
  if (extra && groupDistance(context, extra.distances) <= CHEAP_DISTANCE * crew.length)
    return errandOrGuard(context, extra);
  if (split) return errandOrGuard(context, split.goal);

  const byObjective = leadsByObjective(table, leads);
  const errand = nearestOf(byObjective.flat());
  if (errand) return errandOrGuard(context, errand);

  const waits = byObjective.map((goals) => goals.find(({ purpose }) => purpose === "wait"));
  const barred = byObjective.flat().filter(({ purpose }) => purpose !== "wait");
  const unlocking = () =>
    nearestOf(lockedDoors(context, barred).flatMap((door) => leads.through(door, "interior")));
  const isStuck = waits.includes(undefined);
  const onward =
    barred.length > 0
      ? (unlocking() ?? exploreGoal(context))
      : isStuck && (exploreGoal(context) ?? unlocking());
  return onward || (waits.find((goal) => goal !== undefined) ?? holdOutGoal(context));
}

/** For those that are due, or else that wait for others. With all met, whoever is still inside follows the rest out. */
function leadsByObjective(table: Table, leads: Leads): Goal[][] {
  const due = dueObjectives(table);
  if (due.length > 0) return due.map((each) => leads.to(each));
  const unmet = objectivesOf(table).filter((each) => isDue(table, each) && !isSettled(table, each));
  return unmet.length > 0
    ? unmet.map(({ id }) => leads.meet(id))
    : departuresOf(table).map((each) => leads.to(each));
}

function dueObjectives(table: Table): Objective[] {
  return openObjectives(table).filter((each) => isDue(table, each));
}

/** Nobody leaves while an objective that takes someone inside is unmet. */
function isDue(table: Table, objective: Objective): boolean {
  if (objective.isOptional) return false;
  const { type, id, either } = objective;
  const canWait = (other: Objective) =>
    other.type === "leave" ||
    other.isOptional ||
    isSettled(table, other) ||
    (either !== undefined && other.either === either) ||
    other.after?.includes(id);
  return type !== "leave" || objectivesOf(table).every(canWait);
}

function isQuickExtra({ content }: Table, objective: Objective): boolean {
  if (!objective.isOptional) return false;
  if (objective.type === "kill") return !content.monsters[objective.monster ?? ""]?.stalks;
  return ["take", "reach", "work", "clear"].includes(objective.type);
}

/** The near sides of the locked doors that lead somewhere new: those with a goal behind them, if any has. */
function lockedDoors({ table, graph, here }: Context, goals: readonly Goal[]) {
  const doors = Object.values(table.doors).flatMap((door) => {
    if (door.state !== "locked" || isExitDoor(table, door)) return [];
    const sides = sidesOf(graph, door);
    const [near, ...alsoNear] = sides.filter(({ node }) => graph.from(here).to(node) < UNREACHABLE);
    const hidesGoal = sides.some(({ node }) =>
      goals.some(({ distances }) => distances.to(node) < UNREACHABLE),
    );
    return near && alsoNear.length === 0 ? { ...near, hidesGoal } : [];
  });
  return doors.some(({ hidesGoal }) => hidesGoal) ? doors.filter(({ hidesGoal }) => hidesGoal) : doors;
}
