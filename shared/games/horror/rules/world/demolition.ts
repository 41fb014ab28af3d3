import { mapValues } from "../../../../util/collections.ts";
import { idsIn } from "../../content/references.ts";
import { apply } from "../../state/apply.ts";
import type { GameEvent } from "../../state/events.ts";
import { type Edge, edgeOnly, FACINGS, neighbour, type Square, squareKey } from "../../state/geometry.ts";
import { gridOf } from "../../state/grid.ts";
import { itemCard } from "../../state/inventory.ts";
import { emptyCellBehind, isExitDoor, roomAt } from "../../state/layout.ts";
import { monsterProfile, monstersOf, survivorsOf } from "../../state/models.ts";
import type { Table } from "../../state/table.ts";
import type { HorrorPlay } from "../../types.ts";
import { leavesWayOn, legalTurns } from "../board/laying.ts";
import { doorsOf, tileOf, within } from "../board/rooms.ts";
import { kill, partFoes } from "./harm.ts";

/** The floor that the first survivor could walk to with every door open, by flood fill. */
function reachableOf(table: Table): Square[] {
  const grid = gridOf({
    ...table,
    doors: mapValues(table.doors, (door) => ({ ...door, state: "open" as const })),
  });
  const found: Square[] = survivorsOf(table).slice(0, 1);
  const seen = new Set(found.map(squareKey));
  for (const at of found) {
    for (const next of FACINGS.filter((way) => grid.touches(at, way)).map((way) => neighbour(at, way))) {
      if (!seen.has(squareKey(next))) found.push(next);
      seen.add(squareKey(next));
    }
  }
  return found;
}

/** Rule 57: whether all the floor that these events leave stays in reach, and every landmark can still be laid. */
function cutsNothingOff(before: Table, events: readonly GameEvent[]): boolean {
  const after = events.reduce(apply, before);
  const kept = reachableOf(before).filter((square) => gridOf(after).isFloor(square));
  const canLay = after.drawn
    ? legalTurns(after, after.drawn).length > 0
    : leavesWayOn(after, Object.values(after.doors));
  return canLay && reachableOf(after).length === kept.length;
}

/** Makes a door wall, unless that would cut anything off. While a tile waits to be laid, any door may be its own. */
export function seal(play: HorrorPlay, door: Edge): void {
  const event: GameEvent = { type: "doorsWalled", doors: [edgeOnly(door)] };
  const { table } = play;
  const leadsToTile = table.drawn && emptyCellBehind(table, door);
  if (leadsToTile || isExitDoor(table, door) || !cutsNothingOff(table, [event])) return;
  play.emit(event);
  partFoes(play);
}

/** Whether a room holds anyone, or anything that the mission could still need. */
function isNeeded(table: Table, room: number): boolean {
  const { mission, sites } = table.content;
  const unmet = mission.objectives.filter(({ id }) => !(id in table.met));
  const named = idsIn([
    unmet,
    mission.triggers.map(({ on }) => on),
    Object.values(sites).map(({ needs }) => ({ needs })),
  ]);
  const names = (id: string) => named.has(id);
  return (
    names(tileOf(table, room).card) ||
    within(table, room, [...survivorsOf(table), ...Object.values(table.sites), ...table.lurkers]).length >
      0 ||
    within(table, room, monstersOf(table)).some(
      ({ kind }) => names(kind) || monsterProfile(table, kind).stalks,
    ) ||
    within(table, room, Object.values(table.unsearched)).some(({ deck }) =>
      table.content.decks[deck ?? ""]?.some(names),
    ) ||
    Object.values(table.items).some(
      ({ kind, at }) => at && roomAt(table, at) === room && (names(kind) || itemCard(table, kind).opensLocks),
    ) ||
    doorsOf(table, room).some((door) => isExitDoor(table, door))
  );
}

/** Brings a room down on whatever is in it, unless it is needed or that would cut anything off. */
export function collapse(play: HorrorPlay, room: number): void {
  const { table } = play;
  const events: GameEvent[] = [
    { type: "doorsWalled", doors: doorsOf(table, room).map(edgeOnly) },
    { type: "collapsed", room },
  ];
  if (isNeeded(table, room) || !cutsNothingOff(table, events)) return;
  for (const monster of within(table, room, monstersOf(table))) kill(play, monster);
  for (const event of events) play.emit(event);
}
