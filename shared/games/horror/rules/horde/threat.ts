import { must } from "../../../../util/collections.ts";
import { shapeDeck } from "../../state/decks.ts";
import { edgeOnly, nearest, type Square } from "../../state/geometry.ts";
import type { HordeMove } from "../../state/intents.ts";
import { isExitDoor } from "../../state/layout.ts";
import { survivorsOf } from "../../state/models.ts";
import type { Model, Table } from "../../state/table.ts";
import type { HorrorPlay } from "../../types.ts";
import { entrySquares } from "../board/placement.ts";
import { middleOf } from "../board/rooms.ts";
import { hordePlayer } from "../mission/seats.ts";
import { partFoes } from "../world/harm.ts";

export type Plot = Extract<HordeMove, { type: "placeShape" | "jamDoor" | "cutLights" }>;

/** Rule 56: what the Horde's player has to spend. A Horde that plays itself has none. */
export function threatOf(table: Table): number {
  const { threat } = table.content.rules;
  if (!threat || hordePlayer(table) === undefined) return 0;
  return Math.floor(table.dreadPeak / threat.perDread) - table.threatSpent;
}

function isInReach(table: Table, square: Square): boolean {
  return nearest(square, survivorsOf(table)) <= (table.content.rules.threat?.reach ?? 0);
}

/** The cards that the Horde's player can afford for a Shape. */
export function affordableCards(table: Table, shape: Model): string[] {
  const priceOf = (card: string) => table.content.shapes[card]?.threat ?? Number.POSITIVE_INFINITY;
  const threat = threatOf(table);
  if (threat === 0 || !isInReach(table, shape)) return [];
  return [...new Set(shapeDeck(table, shape.kind).cards)].filter((card) => priceOf(card) <= threat);
}

/** All that the Horde's player can afford before the monsters act. */
export function plotsOf(table: Table): Plot[] {
  const { threat: prices, dread, darkness } = table.content.rules;
  const threat = threatOf(table);
  if (!prices || threat === 0) return [];
  const jammable = Object.values(table.doors).filter(
    (door) =>
      (door.state === "open" || door.state === "closed") &&
      !isExitDoor(table, door) &&
      isInReach(table, door),
  );
  const litRooms = darkness ? table.litRooms.filter((room) => isInReach(table, middleOf(table, room))) : [];
  const plots: Plot[] = [
    ...(dread ? entrySquares(table) : []).map((at): Plot => ({ type: "placeShape", at })),
    ...jammable.map((door): Plot => ({ type: "jamDoor", door: edgeOnly(door) })),
    ...litRooms.map((room): Plot => ({ type: "cutLights", room })),
  ];
  return plots.filter(({ type }) => prices[type] <= threat);
}

export function plot(play: HorrorPlay, move: Plot): void {
  const threat = must(play.table.content.rules.threat, "Threat")[move.type];
  play.emit({ type: "threatSpent", on: move.type, threat });
  if (move.type === "placeShape") play.emit({ type: "marked", at: move.at, isBought: true });
  else if (move.type === "cutLights") play.emit({ type: "lightsSet", rooms: [move.room], on: false });
  else play.emit({ type: "doorsSet", doors: [move.door], state: "blocked" });
  partFoes(play);
}
