import { minBy, must, sum } from "../../../util/collections.ts";
import { type Action, costOf } from "../rules/actions.ts";
import { doorAt } from "../rules/doors.ts";
import { distance, edgeKey, SIDES, type Square, sameSquare, squareKey } from "../state/geometry.ts";
import { checkRoomFor, itemsAt } from "../state/inventory.ts";
import { cellOf, exitDoorOf } from "../state/layout.ts";
import { budgetOf, modelAt, survivorsOf } from "../state/models.ts";
import type { Item } from "../state/table.ts";
import type { Context } from "./context.ts";
import { costOfDoorWork, type OuterDoor, outerDoor, TO_BLOCK, TO_OPEN, workDoor } from "./doors.ts";
import type { GraphNode } from "./graph.ts";
import { upgradeWith } from "./items.ts";
import type { Goal, Task } from "./itinerary.ts";

/** In AP of walking. */
const NEW_ROOM_REWARD = 4;
const KEY_CARD_REWARD = 6;
const EXIT_DOOR_REWARD = 30;
const ESCAPE_REWARD = 100;
/** How far the others keep from the key card and from the locked Exit, to leave room. */
const KEY_CARD_GAP = 3;
const EXIT_GAP = 2;
/** The AP of a turn, a step and a door, which must stay possible for the wounded. */
const DOOR_APPROACH_AP = 3;

/** The way out, in order: the key card once it lies somewhere, the Exit once it is laid, or else a new room. */
export function escapeGoal(context: Context): Goal | undefined {
  const exit = exitOf(context);
  const key = exit && exit.state !== "locked" ? undefined : looseKey(context);
  if (key) return keyCardGoal(context, key);
  return exit ? exitGoal(context, exit) : exploreGoal(context);
}

export function exitOf({ table, graph: floor }: Context): OuterDoor | undefined {
  const edge = exitDoorOf(table);
  return edge && outerDoor(floor, must(table.doors[edgeKey(edge)], "door of the Exit"));
}

export function looseKey({ table }: Context): Item | undefined {
  return Object.values(table.items).find(({ kind, at }) => kind === "keyCard" && at);
}

export function hasKey({ items }: Context): boolean {
  return items.some(({ kind }) => kind === "keyCard");
}

/** The nearest bot goes, and the others keep clear of its way back. */
export function keyCardGoal(context: Context, key: Item): Goal {
  const { graph: floor, me, costs } = context;
  const spot = floor.at(must(key.at, "square of the key card"));
  const distances = floor.from(spot);
  const upgrade = upgradeWith(context, key);
  if (!upgrade || minBy(botsOf(context), (bot) => distances.to(floor.at(bot))) !== me)
    return { distances, gap: KEY_CARD_GAP };
  return {
    distances,
    gap: 0,
    task: { spot, intents: upgrade.intents, needs: costs.pickUp, prize: KEY_CARD_REWARD },
  };
}

export function exitGoal(context: Context, exit: OuterDoor): Goal {
  const { graph: floor, me, costs } = context;
  const { spot, side, state } = exit;
  const distances = floor.from(spot);
  if (state === "locked" && !hasKey(context)) return { distances, gap: EXIT_GAP };
  const intents = workDoor(me.id, side, TO_OPEN[state].slice(0, 1));
  const task: Task =
    state === "open"
      ? {
          spot,
          intents: [{ type: "step", model: me.id, way: side }],
          needs: costs.step,
          prize: ESCAPE_REWARD,
        }
      : { spot, intents, needs: costs.door, prize: EXIT_DOOR_REWARD };
  return { distances, gap: 0, task };
}

/** The group gathers at its nearest unexplored door, and opens it when there are AP to fight with. */
function exploreGoal(context: Context): Goal | undefined {
  const { table, weights, graph: floor, me, costs, yetToAct } = context;
  const unexplored = Object.values(table.doors).flatMap((door) => outerDoor(floor, door) ?? []);
  const door = minBy(unexplored, ({ spot }) => groupDistanceTo(context, spot));
  if (!door) return undefined;

  const { spot, side, state } = door;
  const distances = floor.from(spot);
  const isGathered = botsOf(context).every(
    (bot) => bot === me || distances.to(floor.at(bot)) <= weights.groupRadius,
  );
  // The door's own square is left to whoever acts first, so that the others can follow up.
  const gap = yetToAct.length === context.teammates.length || weights.spareAp === 0 ? 0 : 1;
  if (!isGathered) return { distances, gap };

  const intents = workDoor(me.id, side, TO_OPEN[state]);
  const spareAp = Math.min(weights.spareAp, budgetOf(table, me) - DOOR_APPROACH_AP);
  const needs = intents.length * costs.door + spareAp;
  return { distances, gap, task: { spot, intents, needs, prize: NEW_ROOM_REWARD } };
}

/** In turn order, the one whose turn it is among them. */
function botsOf({ table, people }: Context) {
  return survivorsOf(table).filter((survivor) => !people.includes(survivor));
}

export function groupDistanceTo(context: Context, square: Square): number {
  const { graph: floor } = context;
  return sum(botsOf(context).map((bot) => floor.from(bot).to(floor.at(square))));
}

/** Near enough to help, and far enough to leave a person room to move. */
const FOLLOW_GAP = 2;
/** A person this near the Exit or the key card is taken to want it. */
const NEAR_DISTANCE = 5;
/** In AP of walking. */
const PING_REWARD = 10;

/** Beside people, it opens no rooms and goes out only with them. It does bring the key card along. */
export function followGoal(context: Context): Goal | undefined {
  const { graph: floor, here, leaders } = context;
  const leader = minBy(leaders, (person) => floor.from(person).to(here));
  if (!leader) return undefined;
  const nearTo = (square: Square) =>
    leaders.filter((person) => floor.from(person).to(floor.at(square)) <= NEAR_DISTANCE);

  const exit = exitOf(context);
  const waiting = exit ? nearTo(exit.spot).length : 0;
  if (exit?.state === "locked" && waiting > 0 && hasKey(context)) return exitGoal(context, exit);
  if (exit && exit.state !== "locked" && waiting === leaders.length) return exitGoal(context, exit);

  const key = exit && exit.state !== "locked" ? undefined : looseKey(context);
  if (key?.at && nearTo(key.at).length > 0) {
    const fromKey = floor.from(key.at);
    if (leaders.every((person) => fromKey.to(floor.at(person)) > fromKey.to(here)))
      return keyCardGoal(context, key);
  }
  return { distances: floor.from(leader), gap: FOLLOW_GAP };
}

/** It goes where the ping is, and deals with what is there. A monster there is also worth more: see `threatsOf`. */
export function pingGoal(context: Context): Goal | undefined {
  const { table, graph: floor, me, leaders, pinged: spot } = context;
  if (!spot) return undefined;
  const distances = floor.from(spot);
  const isTaken = (modelAt(table, spot) ?? me) !== me;
  const intents = isTaken ? undefined : workAt(context, spot);
  // With no person left on the board, getting out comes before standing about.
  if (!intents) return leaders.length > 0 ? { distances, gap: isTaken ? FOLLOW_GAP : 0 } : undefined;
  const needs = sum(intents.map((intent) => costOf(table, intent)));
  return { distances, gap: 0, task: { spot, intents, needs, prize: PING_REWARD } };
}

function workAt(context: Context, spot: GraphNode): Action[] | undefined {
  const { table, me } = context;
  if (table.unsearched[squareKey(spot)] && table.deckLeft > 0) return [{ type: "search", model: me.id }];
  for (const item of itemsAt(table, spot)) {
    if (!checkRoomFor(table, me.id, item)) return [{ type: "pickUp", model: me.id, item: item.id }];
    const upgrade = upgradeWith(context, item);
    if (upgrade) return upgrade.intents;
  }
  for (const side of SIDES) {
    const state = doorAt(table, spot, side)?.state ?? "open";
    if (state !== "open" && (state !== "locked" || hasKey(context)))
      return workDoor(me.id, side, TO_OPEN[state]);
  }
  return undefined;
}

/** The share of the night that goes on searching. */
const SEARCH_SHARE = 0.6;
/** In AP of walking. */
const BARRICADE_REWARD = 9;

/** With no way out, the group arms itself while it can, and then stays together. */
export function holdOutGoal(context: Context): Goal {
  const { table, graph: floor, me } = context;
  const isEarly = table.round <= SEARCH_SHARE * (table.content.scenario.dawn ?? 0);
  const mark =
    isEarly && minBy(Object.values(table.unsearched), (square) => groupDistanceTo(context, square));
  if (mark) return { distances: floor.from(mark), gap: 1 };
  const middle = must(
    minBy(survivorsOf(table), (survivor) => groupDistanceTo(context, survivor)),
    "survivor",
  );
  return { distances: floor.from(middle), gap: middle === me ? 0 : 1 };
}

function startRoomOf({ table, graph: floor }: Context) {
  const { cell } = must(table.tiles[0], "first tile");
  return floor.spots.filter((spot) => sameSquare(cellOf(spot), cell));
}

/** In the middle of the room where it began. */
export function startRoomGoal(context: Context): Goal {
  const startRoom = startRoomOf(context);
  const middle = minBy(startRoom, (spot) => sum(startRoom.map((other) => distance(spot, other))));
  return { distances: context.graph.from(must(middle, "floor")), gap: 1 };
}

/** Blocking each door of that room. */
export function barricadeTasks(context: Context): Task[] {
  const { table, me, costs } = context;
  return startRoomOf(context).flatMap((spot) =>
    SIDES.flatMap((side) => {
      const work = TO_BLOCK[doorAt(table, spot, side)?.state ?? "blocked"];
      if (work.length === 0) return [];
      return {
        spot,
        intents: workDoor(me.id, side, work),
        needs: costOfDoorWork(costs, work),
        prize: BARRICADE_REWARD,
      };
    }),
  );
}
