import { minBy, must } from "../../../../util/collections.ts";
import { type Square, squareKey, squaresBeside } from "../../state/geometry.ts";
import { gridOf } from "../../state/grid.ts";
import { roomAt } from "../../state/layout.ts";
import { cardOf, type Plan, planOf, TILE_SIZE } from "../../state/plan.ts";
import type { Door, Table, Tile } from "../../state/table.ts";

/** A room goes by its number, which is its place among the table's tiles. */
export function tileOf(table: Table, room: number): Tile {
  return must(table.tiles[room], `room ${room}`);
}

export function planOfRoom(table: Table, room: number): Plan {
  return planOf(table.content, tileOf(table, room));
}

export function roomName(table: Table, room: number): string {
  return cardOf(table.content, tileOf(table, room).card).name;
}

/** Those that have not collapsed, of one card or of any. */
export function roomsOf({ tiles }: Table, card?: string): number[] {
  return tiles.flatMap((tile, room) => (!tile.isCollapsed && (card ?? tile.card) === tile.card ? room : []));
}

export function middleOf(table: Table, room: number): Square {
  const { x, y } = tileOf(table, room).cell;
  const half = (TILE_SIZE - 1) / 2;
  return { x: x * TILE_SIZE + half, y: y * TILE_SIZE + half };
}

export function within<T extends Square>(table: Table, room: number, things: readonly T[]): T[] {
  return things.filter((thing) => roomAt(table, thing) === room);
}

export function doorsOf(table: Table, room: number): Door[] {
  return Object.values(table.doors).filter((door) => within(table, room, squaresBeside(door)).length > 0);
}

/** Where an effect puts something: on the room's spot, or else near its middle, clear of doors and other markers. */
export function spotIn(table: Table, room: number): Square | undefined {
  const { spot, floor } = planOfRoom(table, room);
  const isClear = (at: Square) => !table.sites[squareKey(at)] && !table.unsearched[squareKey(at)];
  if (spot && isClear(spot)) return spot;
  const { x, y } = middleOf(table, room);
  const grid = gridOf(table);
  return minBy(
    floor.filter(isClear),
    (at) => Math.hypot(at.x - x, at.y - y) + TILE_SIZE * Number(grid.hasDoor(at)),
  );
}
