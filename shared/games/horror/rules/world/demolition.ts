import { isSameJson, keyedBy } from "../../../../util/collections.ts";
import { type Effect, effectsIn } from "../../content/effects.ts";
import { idsIn } from "../../content/references.ts";
import { apply } from "../../state/apply.ts";
import { cardsLeft, itemDeck } from "../../state/decks.ts";
import type { GameEvent } from "../../state/events.ts";
import {
  type Edge,
  edgeKey,
  edgeOnly,
  neighbour,
  SIDES,
  type Square,
  squaresBeside,
} from "../../state/geometry.ts";
import { type Grid, gridOf } from "../../state/grid.ts";
import { itemCard } from "../../state/inventory.ts";
import { emptyCellBehind, isExitDoor, roomAt } from "../../state/layout.ts";
import { monsterProfile, monstersOf, survivorsOf } from "../../state/models.ts";
import type { Door, Table } from "../../state/table.ts";
import type { HorrorPlay } from "../../types.ts";
import { leavesWayOn } from "../board/laying.ts";
import { doorsOf, tileOf, within } from "../board/rooms.ts";
import { pendingTriggersOf } from "../mission/causes.ts";
import { isSettled } from "../mission/objectives.ts";
import { kill } from "./harm.ts";

/** The floor that can be walked to from a square, by flood fill. By the squares' indexes in the grid. */
function reachableOf(grid: Grid, from: Square): Set<number> {
  const found = new Set([grid.indexOf(from)]);
  for (const index of found) {
    const at = grid.squareAt(index);
    for (const side of SIDES) if (grid.touches(at, side)) found.add(grid.indexOf(neighbour(at, side)));
  }
  return found;
}

/** For each survivor: how many squares of `floor` it reaches by the doors that are `usable`, and whether those lead on. */
function reachesOn(table: Table, floor: readonly Square[], usable: (door: Door) => boolean) {
  const doors = Object.values(table.doors).filter(usable);
  const open = doors.map((door): Door => ({ ...door, state: "open" }));
  const grid = gridOf({ ...table, doors: keyedBy(open, edgeKey) });
  // Survivors who can walk to each other share one flood fill.
  const regions: { found: Set<number>; squares: number; leadsOn: boolean }[] = [];
  return survivorsOf(table).map((survivor) => {
    let region = regions.find(({ found }) => found.has(grid.indexOf(survivor)));
    if (!region) {
      const found = reachableOf(grid, survivor);
      const isFound = (at: Square) => found.has(grid.indexOf(at));
      const inReach = doors.filter((door) => squaresBeside(door).some(isFound));
      region = { found, squares: floor.filter(isFound).length, leadsOn: leavesWayOn(table, inReach) };
      regions.push(region);
    }
    return [region.squares, region.leadsOn];
  });
}

/** Whether, by the doors that are `usable`, each survivor still reaches all the floor and the landmarks that it did. */
function keepsReach(before: Table, after: Table, usable: (door: Door) => boolean): boolean {
  const { floor } = gridOf(after);
  return isSameJson(reachesOn(before, floor, usable), reachesOn(after, floor, usable));
}

/**
 * Rule 57: whether these doors can become wall, with these further events, and cut nothing off. The key may lie
 * anywhere, so a way round through a locked door does not make up for one that had none.
 */
function canWall(table: Table, doors: readonly Edge[], ...more: readonly GameEvent[]): boolean {
  // While a tile waits to be laid, any unexplored door may be its own, or the way on that lets it fit.
  const mustStay = (door: Edge) => isExitDoor(table, door) || (table.drawn && emptyCellBehind(table, door));
  if (doors.some(mustStay)) return false;
  const after = [walled(doors), ...more].reduce(apply, table);
  return keepsReach(table, after, () => true) && keepsReach(table, after, ({ state }) => state !== "locked");
}

function walled(doors: readonly Edge[]): GameEvent {
  return { type: "doorsWalled", doors: doors.map(edgeOnly) };
}

/** Makes a door wall, unless that would cut anything off. */
export function seal(play: HorrorPlay, door: Edge): void {
  if (canWall(play.table, [door])) play.emit(walled([door]));
}

/** The effects that put something in a room. */
const PLACING = new Set<Effect["type"]>(["spawn", "give", "cache", "site", "join"]);

/** The ids of all that the mission could still need: what it waits for, and the rooms where more is to come. */
function neededIds(table: Table): Set<string> {
  const { mission, sites, monsters } = table.content;
  const unmet = mission.objectives.filter((objective) => !isSettled(table, objective));
  const triggers = pendingTriggersOf(table);
  const toCome = effectsIn([
    ...unmet.flatMap(({ reward = [] }) => reward),
    ...triggers.flatMap(({ effects }) => effects),
    ...Object.values(sites).flatMap(({ whenDone = [] }) => whenDone),
  ]);
  return idsIn([
    unmet.map((objective) => ({ ...objective, reward: [] })),
    triggers.map(({ on }) => on),
    toCome.map((effect) => PLACING.has(effect.type) && "room" in effect && effect.room),
    Object.values(sites).map(({ needs }) => ({ needs })),
    Object.values(monsters).map(({ stalks }) => stalks),
  ]);
}

/** Whether a room holds anyone, or anything that the mission could still need. */
function isNeeded(table: Table, room: number): boolean {
  const needed = neededIds(table);
  const isVital = (item: string) => needed.has(item) || itemCard(table, item).opensLocks;
  const fixtures = [...survivorsOf(table), ...Object.values(table.sites), ...table.lurkers];
  return (
    needed.has(tileOf(table, room).card) ||
    within(table, room, fixtures).length > 0 ||
    within(table, room, monstersOf(table)).some(
      ({ kind }) => needed.has(kind) || monsterProfile(table, kind).stalks,
    ) ||
    within(table, room, Object.values(table.unsearched)).some((mark) =>
      cardsLeft(table, itemDeck(table, mark)).some(isVital),
    ) ||
    Object.values(table.items).some(({ kind, at }) => at && roomAt(table, at) === room && isVital(kind))
  );
}

/** Brings a room down on whatever is in it, unless it is needed or that would cut anything off. */
export function collapse(play: HorrorPlay, room: number): void {
  const { table } = play;
  const doors = doorsOf(table, room);
  const collapsed: GameEvent = { type: "collapsed", room };
  if (isNeeded(table, room) || !canWall(table, doors, collapsed)) return;
  for (const monster of within(table, room, monstersOf(table))) kill(play, monster);
  play.emit(walled(doors));
  play.emit(collapsed);
}
