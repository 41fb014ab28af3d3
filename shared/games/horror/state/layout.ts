import type { Cell, Content, Tile } from "../content/types.ts";
import {
  type Edge,
  edgeOf,
  neighbour,
  SIDES,
  type Side,
  type Square,
  sameSquare,
  squareKey,
  squaresBeside,
} from "./geometry.ts";
import { EXIT } from "./packs.ts";
import { planOf, TILE_SIZE } from "./plan.ts";

/** The board as tiles, which is all that laying the next one depends on. */
export interface Layout {
  readonly content: Content;
  readonly tiles: readonly Tile[];
}

export function cellOf({ x, y }: Square): Cell {
  return { x: Math.floor(x / TILE_SIZE), y: Math.floor(y / TILE_SIZE) };
}

export function tileAt({ tiles }: Layout, cell: Cell): Tile | undefined {
  return tiles.find((tile) => sameSquare(tile.cell, cell));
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

/** The Exit's way out, once the Exit is laid. */
export function exitDoorOf(layout: Layout): Edge | undefined {
  const exit = layout.tiles.find((tile) => tile.card === EXIT);
  return exit && planOf(layout.content, exit).doors.find((door) => door.state === "locked");
}

/** Whether a cell is empty and not enclosed by tiles, by flood fill. */
export function isOpenGround(layout: Layout, cell: Cell): boolean {
  // A cell further out than every tile cannot be enclosed.
  const reach = ({ x, y }: Cell) => Math.max(Math.abs(x), Math.abs(y));
  const furthest = Math.max(...layout.tiles.map((tile) => reach(tile.cell)));
  const seen = new Set(layout.tiles.map((tile) => squareKey(tile.cell)));
  const queue = [cell];
  for (const next of queue) {
    if (seen.has(squareKey(next))) continue;
    if (reach(next) > furthest) return true;
    seen.add(squareKey(next));
    queue.push(...SIDES.map((side) => neighbour(next, side)));
  }
  return false;
}
