import { minBy, must, sum } from "../../../util/collections.ts";
import { type Action, costOf } from "../rules/survivor-actions.ts";
import { isUsedUp, itemDeck } from "../state/decks.ts";
import { distance, edgeKey, SIDES, type Square, sameSquare, squareKey } from "../state/geometry.ts";
import { checkRoomFor, itemCard, itemsAt } from "../state/inventory.ts";
import { cellOf, doorAt, exitDoorOf } from "../state/layout.ts";
import { budgetOf, modelAt, survivorsOf } from "../state/models.ts";
import type { Item } from "../state/table.ts";
import type { Context } from "./context.ts";
import { costOfDoorActions, doorIntents, type OuterDoor, outerDoor, TO_BLOCK, TO_OPEN } from "./doors.ts";
import type { GraphNode } from "./graph.ts";
import { itemTasks, upgradeWith } from "./items.ts";
import { type Goal, Itinerary, type Task } from "./itinerary.ts";

/** Rewards, in AP of walking. */
const NEW_ROOM_REWARD = 4;
const KEY_CARD_REWARD = 6;
const BARRICADE_REWARD = 9;
const PING_REWARD = 10;
const EXIT_DOOR_REWARD = 30;
const ESCAPE_REWARD = 100;
/** How far a bot stays from the key card, the locked Exit and a person, so as not to block them. */
const KEY_CARD_GAP = 3;
const EXIT_GAP = 2;
const FOLLOW_GAP = 2;
/** A person this near the Exit or the key card is taken to want it. */
const NEAR_DISTANCE = 5;
/** A turn, a step and a door. The AP kept in reserve must leave a wounded survivor this many. */
const DOOR_APPROACH_AP = 3;
/** The share of Hold Out's rounds that is spent searching. */
const SEARCH_SHARE = 0.6;

/** Picks the first goal that applies: a ping, following a person, escaping, or holding out. */
export function itineraryOf(context: Context): Itinerary {
  const { graph, weights } = context;
  const ping = pingGoal(context);
  if (ping) return new Itinerary(graph, ping, []);
  if (!weights.triesToEscape) {
    const startRoom = startRoomGoal(context);
    return new Itinerary(graph, startRoom, [...itemTasks(context, startRoom), ...barricadeTasks(context)]);
  }
  const goal = followGoal(context) ?? escapeGoal(context) ?? holdOutGoal(context);
  return new Itinerary(graph, goal, itemTasks(context, goal));
}

/** The key card if it lies on the floor, else the Exit if it is laid, else an unexplored door. */
function escapeGoal(context: Context): Goal | undefined {
  const exit = exitOf(context);
  const key = looseKey(context, exit);
  if (key) return keyCardGoal(context, key);
  return exit ? exitGoal(context, exit) : exploreGoal(context);
}

function exitOf({ table, graph }: Context): OuterDoor | undefined {
  const edge = exitDoorOf(table);
  return edge && outerDoor(graph, must(table.doors[edgeKey(edge)], "door of the Exit"));
}

/** The key card, if it lies on the floor and is still needed. */
function looseKey({ table }: Context, exit: OuterDoor | undefined): Item | undefined {
  if (exit && exit.state !== "locked") return undefined;
  return Object.values(table.items).find(({ kind, at }) => itemCard(table, kind).opensLocks && at);
}

function hasKey({ table, items }: Context): boolean {
  return items.some(({ kind }) => itemCard(table, kind).opensLocks);
}

/** The nearest bot fetches it, and the others keep out of the way. */
function keyCardGoal(context: Context, key: Item): Goal {
  const { graph, me, costs } = context;
  const node = graph.at(must(key.at, "square of the key card"));
  const distances = graph.from(node);
  const upgrade = upgradeWith(context, key);
  if (!upgrade || minBy(botsOf(context), (bot) => distances.to(graph.at(bot))) !== me)
    return { distances, gap: KEY_CARD_GAP };
  const task = { node, intents: upgrade.intents, apNeeded: costs.pickUp, reward: KEY_CARD_REWARD };
  return { distances, gap: 0, task };
}

function exitGoal(context: Context, exit: OuterDoor): Goal {
  const { graph, me, costs } = context;
  const { node, side, state } = exit;
  const distances = graph.from(node);
  if (state === "locked" && !hasKey(context)) return { distances, gap: EXIT_GAP };
  const stepOut: Action = { type: "step", model: me.id, way: side };
  const nextDoorAction = doorIntents(me.id, side, TO_OPEN[state].slice(0, 1));
  const task: Task =
    state === "open"
      ? { node, intents: [stepOut], apNeeded: costs.step, reward: ESCAPE_REWARD }
      : { node, intents: nextDoorAction, apNeeded: costs.door, reward: EXIT_DOOR_REWARD };
  return { distances, gap: 0, task };
}

/** The group gathers at its nearest unexplored door, and opens it when there are AP to fight with. */
function exploreGoal(context: Context): Goal | undefined {
  const { table, weights, graph, me, costs, yetToAct } = context;
  const unexplored = Object.values(table.doors).flatMap((door) => outerDoor(graph, door) ?? []);
  const door = minBy(unexplored, ({ node }) => groupDistanceTo(context, node));
  if (!door) return undefined;

  const { node, side, state } = door;
  const distances = graph.from(node);
  const isGathered = botsOf(context).every(
    (bot) => bot === me || distances.to(graph.at(bot)) <= weights.groupRadius,
  );
  // The door's own square is left to whoever acts first, so that the others can follow up.
  const gap = yetToAct.length === context.teammates.length || weights.spareAp === 0 ? 0 : 1;
  if (!isGathered) return { distances, gap };

  const intents = doorIntents(me.id, side, TO_OPEN[state]);
  const spareAp = Math.min(weights.spareAp, budgetOf(table, me) - DOOR_APPROACH_AP);
  const apNeeded = intents.length * costs.door + spareAp;
  return { distances, gap, task: { node, intents, apNeeded, reward: NEW_ROOM_REWARD } };
}

/** The survivors that bots play, this one included, in turn order. */
function botsOf({ table, people }: Context) {
  return survivorsOf(table).filter((survivor) => !people.includes(survivor));
}

function groupDistanceTo(context: Context, square: Square): number {
  const { graph } = context;
  return sum(botsOf(context).map((bot) => graph.from(bot).to(graph.at(square))));
}

/**
 * With people on its team, the bot follows the nearest, explores nothing, and leaves only when they do. It
 * fetches the key card if they are near it.
 */
function followGoal(context: Context): Goal | undefined {
  const { graph, here, leaders } = context;
  const leader = minBy(leaders, (person) => graph.from(person).to(here));
  if (!leader) return undefined;
  const nearTo = (square: Square) =>
    leaders.filter((person) => graph.from(person).to(graph.at(square)) <= NEAR_DISTANCE);

  const exit = exitOf(context);
  const waiting = exit ? nearTo(exit.node).length : 0;
  if (exit?.state === "locked" && waiting > 0 && hasKey(context)) return exitGoal(context, exit);
  if (exit && exit.state !== "locked" && waiting === leaders.length) return exitGoal(context, exit);

  const key = looseKey(context, exit);
  if (key?.at && nearTo(key.at).length > 0) {
    const fromKey = graph.from(key.at);
    if (leaders.every((person) => fromKey.to(graph.at(person)) > fromKey.to(here)))
      return keyCardGoal(context, key);
  }
  return { distances: graph.from(leader), gap: FOLLOW_GAP };
}

/**
 * Goes to the pinged square, and searches, picks up or opens what is there. `threatsOf` handles a pinged
 * monster.
 */
function pingGoal(context: Context): Goal | undefined {
  const { table, graph, me, leaders, pinged: node } = context;
  if (!node) return undefined;
  const distances = graph.from(node);
  const isTaken = (modelAt(table, node) ?? me) !== me;
  const intents = isTaken ? undefined : actionsAt(context, node);
  // With no person left on the board, a ping with nothing to do is ignored.
  if (!intents) return leaders.length > 0 ? { distances, gap: isTaken ? FOLLOW_GAP : 0 } : undefined;
  const apNeeded = sum(intents.map((intent) => costOf(table, intent)));
  return { distances, gap: 0, task: { node, intents, apNeeded, reward: PING_REWARD } };
}

function actionsAt(context: Context, node: GraphNode): Action[] | undefined {
  const { table, me } = context;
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

/** Hold Out: the group searches for items in the early rounds, and then gathers round its most central survivor. */
function holdOutGoal(context: Context): Goal {
  const { table, graph, me } = context;
  const isEarly =
    table.round <=
    SEARCH_SHARE * (table.content.mission.objectives.find((each) => each.type === "last")?.rounds ?? 0);
  const mark =
    isEarly && minBy(Object.values(table.unsearched), (square) => groupDistanceTo(context, square));
  if (mark) return { distances: graph.from(mark), gap: 1 };
  const middle = must(
    minBy(survivorsOf(table), (survivor) => groupDistanceTo(context, survivor)),
    "survivor",
  );
  return { distances: graph.from(middle), gap: middle === me ? 0 : 1 };
}

function startRoomOf({ table, graph }: Context) {
  const { cell } = must(table.tiles[0], "first tile");
  return graph.nodes.filter((node) => sameSquare(cellOf(node), cell));
}

/** The middle of the starting room. */
function startRoomGoal(context: Context): Goal {
  const startRoom = startRoomOf(context);
  const middle = minBy(startRoom, (node) => sum(startRoom.map((other) => distance(node, other))));
  return { distances: context.graph.from(must(middle, "floor")), gap: 1 };
}

/** A task to block each door of the starting room. */
function barricadeTasks(context: Context): Task[] {
  const { table, me, costs } = context;
  return startRoomOf(context).flatMap((node) =>
    SIDES.flatMap((side) => {
      const actions = TO_BLOCK[doorAt(table, node, side)?.state ?? "blocked"];
      if (actions.length === 0) return [];
      const intents = doorIntents(me.id, side, actions);
      return { node, intents, apNeeded: costOfDoorActions(costs, actions), reward: BARRICADE_REWARD };
    }),
  );
}
