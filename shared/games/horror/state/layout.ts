import { cached } from "../../../util/cache.ts";
import type { Content } from "../content/content.ts";
import type { Cell } from "../content/mission.ts";
import {
  type Edge,
  edgeKey,
  edgeOf,
  neighbour,
  SIDES,
  type Side,
  type Square,
  sameSquare,
  squareKey,
  squaresBeside,
} from "./geometry.ts";
import { planOf, TILE_SIZE } from "./plan.ts";
import type { Door, Table, Tile } from "./table.ts";

/** The board as tiles, which is all that laying the next one depends on. */
export interface Layout {
  readonly content: Pick<Content, "tiles">;
  readonly tiles: readonly Tile[];
}

export function cellOf({ x, y }: Square): Cell {
  return { x: Math.floor(x / TILE_SIZE), y: Math.floor(y / TILE_SIZE) };
}

export function tileAt({ tiles }: Layout, cell: Cell): Tile | undefined {
  return tiles.find((tile) => sameSquare(tile.cell, cell));
}

/** The number of the room that a square is in, or -1. */
export function roomAt({ tiles }: Layout, square: Square): number {
  const cell = cellOf(square);
  return tiles.findIndex((tile) => sameSquare(tile.cell, cell));
}

export function isLaid({ tiles }: Layout, card: string): boolean {
  return tiles.some((tile) => tile.card === card);
}

export function doorAt(table: Table, square: Square, side: Side): Door | undefined {
  return table.doors[edgeKey(edgeOf(square, side))];
}

/** Where a door on that side of a cell would be. */
export function doorwayOf(cell: Cell, side: Side): Edge {
  const half = (TILE_SIZE - 1) / 2;
  const { x, y } = neighbour({ x: 0, y: 0 }, side);
  return edgeOf({ x: cell.x * TILE_SIZE + half + x * half, y: cell.y * TILE_SIZE + half + y * half }, side);
}

/** The cell with no tile that a door leads to, if it does. */
export function emptyCellBehind(layout: Layout, door: Edge): Cell | undefined {
  return squaresBeside(door)
    .map(cellOf)
    .find((cell) => !tileAt(layout, cell));
}

const exits = new WeakMap<Layout["tiles"], Edge | undefined>();

/** The way out is the door that a tile prints as locked. */
export function exitDoorOf({ content, tiles }: Layout): Edge | undefined {
  return cached(exits, tiles, () =>
    tiles.flatMap((tile) => planOf(content, tile).doors).find((door) => door.state === "locked"),
  );
}

export function isExitDoor(layout: Layout, door: Edge): boolean {
  const exit = exitDoorOf(layout);
  return exit !== undefined && edgeKey(exit) === edgeKey(door);
}

/** The cell behind the way out, where no tile is ever laid (rule 9). */
export function outsideOf(layout: Layout): Cell | undefined {
  const exit = exitDoorOf(layout);
  return exit && emptyCellBehind(layout, exit);
}

/** Rule 9: the way out must face open ground. */
export function isExitShutIn(layout: Layout): boolean {
  const outside = outsideOf(layout);
  return exitDoorOf(layout) !== undefined && !(outside && isOpenGround(layout, outside));
}

/** Rule 9: whether tiles could be laid from that door on, without end. */
export function leadsOn(layout: Layout, door: Edge): boolean {
  const behind = emptyCellBehind(layout, door);
  return behind !== undefined && isOpenGround(layout, behind, outsideOf(layout));
}

/** Whether a cell is empty and not enclosed by tiles and any `barred` cell, by flood fill. */
export function isOpenGround(layout: Layout, cell: Cell, barred?: Cell): boolean {
  const taken = layout.tiles.map((tile) => tile.cell).concat(barred ?? []);
  // A cell further out than every tile cannot be enclosed.
  const reach = ({ x, y }: Cell) => Math.max(Math.abs(x), Math.abs(y));
  const furthest = Math.max(...taken.map(reach));
  const seen = new Set(taken.map(squareKey));
  const queue = [cell];
  for (const next of queue) {
    if (seen.has(squareKey(next))) continue;
    if (reach(next) > furthest) return true;
    seen.add(squareKey(next));
    queue.push(...SIDES.map((side) => neighbour(next, side)));
  }
  return false;
}
