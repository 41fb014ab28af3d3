import { minBy, must, sum } from "../../../util/collections.ts";
import { scenarioOf } from "../content/scenarios.ts";
import { type Action, costOf } from "../rules/actions.ts";
import { doorAt } from "../rules/doors.ts";
import { distance, edgeKey, SIDES, type Square, sameSquare, squareKey } from "../state/geometry.ts";
import { checkRoomFor, itemsAt } from "../state/inventory.ts";
import { cellOf, exitDoorOf } from "../state/layout.ts";
import { budgetOf, modelAt, survivorsOf } from "../state/models.ts";
import type { Item } from "../state/table.ts";
import type { Outlook } from "./context.ts";
import { costOfDoorWork, type OuterDoor, outerDoor, TO_BLOCK, TO_OPEN, workDoor } from "./doors.ts";
import type { Spot } from "./graph.ts";
import { upgradeWith } from "./items.ts";
import type { Deed, Goal } from "./itinerary.ts";

/** In AP of walking. */
const NEW_ROOM = 4;
const KEY_CARD = 6;
const WAY_OUT = 30;
const ESCAPE = 100;
/** How far the others keep from the key card and from the locked Exit, to leave room. */
const ESCORT = 3;
const QUEUE = 2;
/** The AP of a turn, a step and a door, which must stay possible for the wounded. */
const APPROACH = 3;

/** The way out, in order: the key card once it lies somewhere, the Exit once it is laid, or else a new room. */
export function questOf(outlook: Outlook): Goal | undefined {
  const exit = exitOf(outlook);
  const key = exit && exit.state !== "locked" ? undefined : looseKey(outlook);
  if (key) return fetching(outlook, key);
  return exit ? leaving(outlook, exit) : exploring(outlook);
}

export function exitOf({ table, floor }: Outlook): OuterDoor | undefined {
  const edge = exitDoorOf(table);
  return edge && outerDoor(floor, must(table.doors[edgeKey(edge)], "door of the Exit"));
}

export function looseKey({ table }: Outlook): Item | undefined {
  return Object.values(table.items).find(({ kind, at }) => kind === "keyCard" && at);
}

export function hasKey({ kit }: Outlook): boolean {
  return kit.some(({ kind }) => kind === "keyCard");
}

/** The nearest bot goes, and the others keep clear of its way back. */
export function fetching(outlook: Outlook, key: Item): Goal {
  const { floor, me, costs } = outlook;
  const spot = floor.at(must(key.at, "square of the key card"));
  const distances = floor.from(spot);
  const upgrade = upgradeWith(outlook, key);
  if (!upgrade || minBy(botsOf(outlook), (bot) => distances.to(floor.at(bot))) !== me)
    return { distances, gap: ESCORT };
  return {
    distances,
    gap: 0,
    deed: { spot, intents: upgrade.intents, needs: costs.pickUp, prize: KEY_CARD },
  };
}

export function leaving(outlook: Outlook, exit: OuterDoor): Goal {
  const { floor, me, costs } = outlook;
  const { spot, side, state } = exit;
  const distances = floor.from(spot);
  if (state === "locked" && !hasKey(outlook)) return { distances, gap: QUEUE };
  const intents = workDoor(me.id, side, TO_OPEN[state].slice(0, 1));
  const deed: Deed =
    state === "open"
      ? { spot, intents: [{ type: "step", model: me.id, way: side }], needs: costs.step, prize: ESCAPE }
      : { spot, intents, needs: costs.door, prize: WAY_OUT };
  return { distances, gap: 0, deed };
}

/** The group gathers at its nearest unexplored door, and opens it when there are AP to fight with. */
function exploring(outlook: Outlook): Goal | undefined {
  const { table, temper, floor, me, costs, yetToAct } = outlook;
  const unexplored = Object.values(table.doors).flatMap((door) => outerDoor(floor, door) ?? []);
  const door = minBy(unexplored, ({ spot }) => walkOfGroup(outlook, spot));
  if (!door) return undefined;

  const { spot, side, state } = door;
  const distances = floor.from(spot);
  const isGathered = botsOf(outlook).every(
    (bot) => bot === me || distances.to(floor.at(bot)) <= temper.huddle,
  );
  // The door's own square is left to whoever acts first, so that the others can follow up.
  const gap = yetToAct.length === outlook.mates.length || temper.reserve === 0 ? 0 : 1;
  if (!isGathered) return { distances, gap };

  const intents = workDoor(me.id, side, TO_OPEN[state]);
  const reserve = Math.min(temper.reserve, budgetOf(table, me) - APPROACH);
  const needs = intents.length * costs.door + reserve;
  return { distances, gap, deed: { spot, intents, needs, prize: NEW_ROOM } };
}

/** In turn order, the one whose turn it is among them. */
function botsOf({ table, people }: Outlook) {
  return survivorsOf(table).filter((survivor) => !people.includes(survivor));
}

export function walkOfGroup(outlook: Outlook, square: Square): number {
  const { floor } = outlook;
  return sum(botsOf(outlook).map((bot) => floor.from(bot).to(floor.at(square))));
}

/** Near enough to help, and far enough to leave a person room to move. */
const HEEL = 2;
/** A person this near the Exit or the key card is taken to want it. */
const AT_HAND = 5;
/** In AP of walking. */
const ANSWER = 10;

/** Beside people, it opens no rooms and goes out only with them. It does bring the key card along. */
export function following(outlook: Outlook): Goal | undefined {
  const { floor, here, leaders } = outlook;
  const leader = minBy(leaders, (person) => floor.from(person).to(here));
  if (!leader) return undefined;
  const nearTo = (square: Square) =>
    leaders.filter((person) => floor.from(person).to(floor.at(square)) <= AT_HAND);

  const exit = exitOf(outlook);
  const waiting = exit ? nearTo(exit.spot).length : 0;
  if (exit?.state === "locked" && waiting > 0 && hasKey(outlook)) return leaving(outlook, exit);
  if (exit && exit.state !== "locked" && waiting === leaders.length) return leaving(outlook, exit);

  const key = exit && exit.state !== "locked" ? undefined : looseKey(outlook);
  if (key?.at && nearTo(key.at).length > 0) {
    const fromKey = floor.from(key.at);
    if (leaders.every((person) => fromKey.to(floor.at(person)) > fromKey.to(here)))
      return fetching(outlook, key);
  }
  return { distances: floor.from(leader), gap: HEEL };
}

/** It goes where the ping is, and deals with what is there. A monster there is also worth more: see `threatsOf`. */
export function answering(outlook: Outlook): Goal | undefined {
  const { table, floor, me, leaders, pinged: spot } = outlook;
  if (!spot) return undefined;
  const distances = floor.from(spot);
  const isTaken = (modelAt(table, spot) ?? me) !== me;
  const intents = isTaken ? undefined : workAt(outlook, spot);
  // With no person left on the board, getting out comes before standing about.
  if (!intents) return leaders.length > 0 ? { distances, gap: isTaken ? HEEL : 0 } : undefined;
  const needs = sum(intents.map((intent) => costOf(table, intent)));
  return { distances, gap: 0, deed: { spot, intents, needs, prize: ANSWER } };
}

function workAt(outlook: Outlook, spot: Spot): Action[] | undefined {
  const { table, me } = outlook;
  if (table.unsearched[squareKey(spot)] && table.deckLeft > 0) return [{ type: "search", model: me.id }];
  for (const item of itemsAt(table, spot)) {
    if (!checkRoomFor(table, me.id, item)) return [{ type: "pickUp", model: me.id, item: item.id }];
    const upgrade = upgradeWith(outlook, item);
    if (upgrade) return upgrade.intents;
  }
  for (const side of SIDES) {
    const state = doorAt(table, spot, side)?.state ?? "open";
    if (state !== "open" && (state !== "locked" || hasKey(outlook)))
      return workDoor(me.id, side, TO_OPEN[state]);
  }
  return undefined;
}

/** The share of the night that goes on searching. */
const FORAGING = 0.6;
/** In AP of walking. */
const BARRICADE = 9;

/** With no way out, the group arms itself while it can, and then stays together. */
export function holdingOut(outlook: Outlook): Goal {
  const { table, floor, me } = outlook;
  const isEarly = table.round <= FORAGING * (scenarioOf(table.content).dawn ?? 0);
  const mark = isEarly && minBy(Object.values(table.unsearched), (square) => walkOfGroup(outlook, square));
  if (mark) return { distances: floor.from(mark), gap: 1 };
  const middle = must(
    minBy(survivorsOf(table), (survivor) => walkOfGroup(outlook, survivor)),
    "survivor",
  );
  return { distances: floor.from(middle), gap: middle === me ? 0 : 1 };
}

function homeOf({ table, floor }: Outlook) {
  const { cell } = must(table.tiles[0], "first tile");
  return floor.spots.filter((spot) => sameSquare(cellOf(spot), cell));
}

/** In the middle of the room where it began. */
export function stayingHome(outlook: Outlook): Goal {
  const home = homeOf(outlook);
  const middle = minBy(home, (spot) => sum(home.map((other) => distance(spot, other))));
  return { distances: outlook.floor.from(must(middle, "floor")), gap: 1 };
}

/** Blocking each door of that room. */
export function barricades(outlook: Outlook): Deed[] {
  const { table, me, costs } = outlook;
  return homeOf(outlook).flatMap((spot) =>
    SIDES.flatMap((side) => {
      const work = TO_BLOCK[doorAt(table, spot, side)?.state ?? "blocked"];
      if (work.length === 0) return [];
      return {
        spot,
        intents: workDoor(me.id, side, work),
        needs: costOfDoorWork(costs, work),
        prize: BARRICADE,
      };
    }),
  );
}
