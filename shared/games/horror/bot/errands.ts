import { minBy, must, sum } from "../../../util/collections.ts";
import { middleOf, planOfRoom } from "../rules/board/rooms.ts";
import type { Action } from "../rules/survivor-actions.ts";
import { siteCard } from "../rules/survivors/sites.ts";
import { budgetOf } from "../state/ap.ts";
import { edgeKey, type Square } from "../state/geometry.ts";
import { itemsOf } from "../state/inventory.ts";
import { exitDoorOf, isExitDoor } from "../state/layout.ts";
import type { Item, Model, Site } from "../state/table.ts";
import type { Context } from "./context.ts";
import { type DoorSide, doorIntents, outerDoor, TO_OPEN } from "./doors.ts";
import { type DistanceMap, type GraphNode, UNREACHABLE } from "./graph.ts";
import { upgradeWith } from "./items.ts";
import type { Goal, Task } from "./itinerary.ts";
import { keysOf } from "./needs.ts";

/** Rewards, in AP of walking. */
const NEW_ROOM_REWARD = 4;
const FETCH_REWARD = 6;
const WORK_REWARD = 10;
const EXIT_DOOR_REWARD = 30;
const ESCAPE_REWARD = 100;
/** How far a bot stays from an item, and from a door or site, that it leaves to another. */
const FETCH_GAP = 3;
const WAITING_GAP = 2;
/** A turn, a step and a door. The AP kept in reserve must leave a wounded survivor this many. */
const DOOR_APPROACH_AP = 3;

/** The way that all the bots have to go. */
export function groupDistance({ graph, crew, me }: Context, distances: DistanceMap): number {
  return sum((crew.length > 0 ? crew : [me]).map((bot) => distances.to(graph.at(bot))));
}

export function groupDistanceTo(context: Context, square: Square): number {
  const { graph, crew } = context;
  return sum(crew.map((bot) => graph.from(bot).to(graph.at(square))));
}

/** The survivors on the board that hold an item of one of these kinds. */
export function holdersOf({ table, me, teammates }: Context, kinds: readonly string[]): Model[] {
  return [me, ...teammates].filter(({ id }) => itemsOf(table, id).some(({ kind }) => kinds.includes(kind)));
}

export function hasKey(context: Context): boolean {
  return holdersOf(context, keysOf(context.table.content)).includes(context.me);
}

function centreOf({ table, graph }: Context, room: number): GraphNode {
  const { x, y } = middleOf(table, room);
  const centre = minBy(planOfRoom(table, room).floor, (at) => Math.hypot(at.x - x, at.y - y));
  return graph.at(must(centre, "floor"));
}

export function roomGoal(context: Context, room: number): Goal {
  return { distances: context.graph.from(centreOf(context, room)), gap: 1 };
}

export function waitingGoal({ graph }: Context, square: Square): Goal {
  return { distances: graph.from(square), gap: WAITING_GAP };
}

/** The nearest of the bots that can do a task does it, or in a shared phase any that can get there now. */
export function taskGoal(context: Context, task: Task, able: readonly Model[], gap = WAITING_GAP): Goal {
  const { table, graph, me, here, ap, occupants } = context;
  const distances = graph.from(task.node);
  const isAtHand = !table.turn && !occupants[task.node.index] && distances.to(here) + task.apNeeded <= ap;
  const isMine = able.includes(me) && (isAtHand || minBy(able, (bot) => distances.to(graph.at(bot))) === me);
  return isMine ? { distances, gap: 0, task } : { distances, gap };
}

export function fetchGoal(context: Context, item: Item, at: Square): Goal {
  const { graph, crew, costs } = context;
  const intents = upgradeWith(context, item)?.intents ?? [];
  const task = { node: graph.at(at), intents, apNeeded: costs.pickUp, reward: FETCH_REWARD };
  const able = crew.filter((bot) => upgradeWith(context, item, bot));
  return taskGoal(context, task, able, FETCH_GAP);
}

export function searchGoal(context: Context, mark: Square): Goal {
  const { graph, me, crew, costs } = context;
  const intents = [{ type: "search", model: me.id } as const];
  return taskGoal(
    context,
    { node: graph.at(mark), intents, apNeeded: costs.search, reward: FETCH_REWARD },
    crew,
  );
}

export function workTask({ table, graph, me }: Context, site: Site, reward: number): Task {
  const apNeeded = siteCard(table, site.kind).ap;
  return { node: graph.at(site), intents: [{ type: "work", model: me.id }], apNeeded, reward };
}

export function workGoal(context: Context, site: Site): Goal {
  const { table, me, crew } = context;
  const { needs } = siteCard(table, site.kind);
  const able = needs ? holdersOf(context, [needs]).filter((each) => crew.includes(each)) : crew;
  const goal = taskGoal(context, workTask(context, site, WORK_REWARD), able);
  return { ...goal, needsMe: needs !== undefined && able.includes(me) };
}

export function unlockGoal(context: Context, { node, side }: DoorSide): Goal {
  const { me, costs } = context;
  if (!hasKey(context)) return waitingGoal(context, node);
  const task = {
    node,
    intents: doorIntents(me.id, side, ["unlock"]),
    apNeeded: costs.door,
    reward: EXIT_DOOR_REWARD,
  };
  return { distances: context.graph.from(node), gap: 0, task, needsMe: true };
}

export function exitOf({ table, graph }: Context): DoorSide | undefined {
  const edge = exitDoorOf(table);
  return edge && outerDoor(graph, must(table.doors[edgeKey(edge)], "door of the Exit"));
}

/** Through an Exit that is not locked. */
export function leaveGoal({ graph, me, costs }: Context, { node, side, state }: DoorSide): Goal {
  const stepOut: Action = { type: "step", model: me.id, way: side };
  const nextDoorAction = doorIntents(me.id, side, TO_OPEN[state].slice(0, 1));
  const task: Task =
    state === "open"
      ? { node, intents: [stepOut], apNeeded: costs.step, reward: ESCAPE_REWARD }
      : { node, intents: nextDoorAction, apNeeded: costs.door, reward: EXIT_DOOR_REWARD };
  return { distances: graph.from(node), gap: 0, task, purpose: "leave" };
}

function unexploredDoors({ table, graph }: Context): DoorSide[] {
  return Object.values(table.doors).flatMap(
    (door) => (!isExitDoor(table, door) && outerDoor(graph, door)) || [],
  );
}

/** The group gathers at its nearest unexplored door, and opens it when there are AP to fight with. */
export function exploreGoal(context: Context): Goal | undefined {
  const { table, weights, graph, me, here, costs, yetToAct, crew, people, order } = context;
  const doors = unexploredDoors(context).filter(
    ({ node, state }) => state !== "locked" && graph.from(here).to(node) < UNREACHABLE,
  );
  const door = minBy(doors, ({ node }) => groupDistanceTo(context, node));
  if (!door) return undefined;

  const { node, side, state } = door;
  const distances = graph.from(node);
  const isGathered =
    order === "scout" ||
    crew.every((bot) => bot === me || distances.to(graph.at(bot)) <= weights.groupRadius);
  // The door's own square is left to whoever acts first, so that the others can follow up.
  const isFirst = yetToAct.length === crew.length + people.length - 1;
  const goal = { distances, gap: isFirst || weights.spareAp === 0 ? 0 : 1, purpose: "explore" } as const;
  if (!isGathered) return goal;

  const intents = doorIntents(me.id, side, TO_OPEN[state]);
  const spareAp = Math.min(weights.spareAp, budgetOf(table, me) - DOOR_APPROACH_AP);
  const apNeeded = intents.length * costs.door + spareAp;
  return { ...goal, task: { node, intents, apNeeded, reward: NEW_ROOM_REWARD } };
}
