import { minBy, must, sum } from "../../../util/collections.ts";
import { exitDoorOf } from "../cells.ts";
import { edgeKey, type Square } from "../geometry.ts";
import { budgetOf, survivorsOf } from "../models.ts";
import type { Item } from "../table.ts";
import { type OuterDoor, outerDoor, TO_OPEN, workDoor } from "./doors.ts";
import type { Deed, Goal } from "./goal.ts";
import { upgradeWith } from "./kit.ts";
import type { Outlook } from "./outlook.ts";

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
