import { minBy, sum } from "../../../util/collections.ts";
import { type Action, costOf } from "../rules/survivor-actions.ts";
import { siteAt, siteCard } from "../rules/survivors/sites.ts";
import { isUsedUp, itemDeck } from "../state/decks.ts";
import { SIDES, squareKey } from "../state/geometry.ts";
import { checkRoomFor, itemsAt } from "../state/inventory.ts";
import { doorAt } from "../state/layout.ts";
import { modelAt } from "../state/models.ts";
import type { Model } from "../state/table.ts";
import { liftTasks, patchUpTasks, siteTasks } from "./chores.ts";
import type { Context } from "./context.ts";
import { doorIntents, TO_OPEN } from "./doors.ts";
import { hasKey, workTask } from "./errands.ts";
import type { GraphNode } from "./graph.ts";
import { itemTasks, upgradeWith } from "./items.ts";
import { distanceLeft, type Goal, Itinerary, type Task } from "./itinerary.ts";
import { missionGoal } from "./mission.ts";
import { barricadeTasks, guardGoal, startRoomGoal } from "./waiting.ts";

/** In AP of walking. */
const PING_REWARD = 10;
/** How far a bot stays from a person, so as not to block them. */
const FOLLOW_GAP = 2;
/** A person this near a goal is taken to want it. */
const NEAR_DISTANCE = 5;

/** Picks the first goal that applies: an order to hold, a ping, following a person, or the mission. */
export function itineraryOf(context: Context): Itinerary {
  const { graph, weights, here, order, isAble } = context;
  if (!isAble) return new Itinerary(graph, bystanderGoal(context), []);
  const ping = order !== "hold" && pingGoal(context);
  if (ping) return new Itinerary(graph, ping, []);

  const goal = goalOf(context);
  const isWorthDetour = ({ node, reward }: Task) =>
    graph.from(here).to(node) + distanceLeft(goal, node) - distanceLeft(goal, here) < reward;
  const extras = order ? [] : [...itemTasks(context), ...siteTasks(context)];
  return new Itinerary(graph, goal, [
    ...[...extras, ...patchUpTasks(context)].filter(isWorthDetour),
    ...liftTasks(context),
    ...(weights.playsMission ? [] : barricadeTasks(context)),
  ]);
}

function goalOf(context: Context): Goal {
  const { graph, weights, here, order, leaders } = context;
  if (order === "hold") return { distances: graph.from(here), gap: 0 };
  if (!weights.playsMission) return startRoomGoal(context);
  const goal = missionGoal(context);
  const leader = nearestOf(context, leaders);
  if (!leader || isWelcome(context, goal)) return goal;
  if (order === "scout") return { distances: goal.distances, gap: FOLLOW_GAP };
  const guard = order !== "follow" && guardGoal(context);
  if (guard) return guard;
  return { distances: graph.from(leader), gap: FOLLOW_GAP, quarry: goal.quarry, lured: goal.lured };
}

function nearestOf({ graph, here }: Context, models: readonly Model[]): Model | undefined {
  return minBy(models, (model) => graph.from(model).to(here));
}

/**
 * With people on its team, the bot leaves only when they do. Unless it is sent ahead it explores nothing, and takes on
 * a task only if they are near it, and it is nearer or the only one who can.
 */
function isWelcome(
  { graph, here, leaders, order }: Context,
  { distances, purpose, task, needsMe }: Goal,
): boolean {
  const aways = leaders.map((person) => distances.to(graph.at(person)));
  if (purpose === "leave") return Math.max(...aways) <= NEAR_DISTANCE;
  if (order === "scout") return true;
  const nearest = Math.min(...aways);
  const isNearer = task !== undefined && order !== "follow" && distances.to(here) < nearest;
  return !purpose && nearest <= NEAR_DISTANCE && (needsMe === true || isNearer);
}

/** A bystander keeps by the nearest survivor, until the mission needs it somewhere. */
function bystanderGoal(context: Context): Goal {
  const { graph, crew, leaders } = context;
  const goal = missionGoal(context);
  const escort = nearestOf(context, [...crew, ...leaders]);
  const isCalled = goal.purpose === "leave" || goal.needsMe;
  if (isCalled && (leaders.length === 0 || isWelcome(context, goal))) return goal;
  return { distances: graph.from(escort ?? context.here), gap: escort ? 1 : 0 };
}

/** Goes to the pinged square, and does what there is to do on it. `threatsOf` handles a pinged monster. */
function pingGoal(context: Context): Goal | undefined {
  const { table, graph, me, leaders, pinged: node } = context;
  if (!node) return undefined;
  const distances = graph.from(node);
  const isTaken = (modelAt(table, node) ?? me) !== me;
  const intents = isTaken ? undefined : actionsAt(context, node);
  // With no person left on the board, a ping with nothing to do is ignored.
  if (!intents) return leaders.length > 0 ? { distances, gap: isTaken ? FOLLOW_GAP : 0 } : undefined;
  const site = siteAt(table, node);
  if (site && intents[0]?.type === "work")
    return { distances, gap: 0, task: workTask(context, site, PING_REWARD) };
  const apNeeded = sum(intents.map((intent) => costOf(table, intent)));
  return { distances, gap: 0, task: { node, intents, apNeeded, reward: PING_REWARD } };
}

function actionsAt(context: Context, node: GraphNode): Action[] | undefined {
  const { table, me, items } = context;
  const site = siteAt(table, node);
  const needs = site && siteCard(table, site.kind).needs;
  if (site && (!needs || items.some(({ kind }) => kind === needs))) return [{ type: "work", model: me.id }];
  const mark = table.unsearched[squareKey(node)];
  if (mark && !isUsedUp(table, itemDeck(table, mark))) return [{ type: "search", model: me.id }];
  for (const item of itemsAt(table, node)) {
    if (!checkRoomFor(table, me.id, item)) return [{ type: "pickUp", model: me.id, item: item.id }];
    const upgrade = upgradeWith(context, item);
    if (upgrade) return upgrade.intents;
  }
  for (const side of SIDES) {
    const state = doorAt(table, node, side)?.state ?? "open";
    if (state !== "open" && (state !== "locked" || hasKey(context)))
      return doorIntents(me.id, side, TO_OPEN[state]);
  }
  return undefined;
}
