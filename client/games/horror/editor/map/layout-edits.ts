import { type Cell, MAX_CELL } from "../../../../../shared/games/horror/content/mission.ts";
import { isWalledUp } from "../../../../../shared/games/horror/rules/board/laying.ts";
import {
  type Edge,
  edgeKey,
  neighbour,
  SIDES,
  sameSquare,
  squareKey,
} from "../../../../../shared/games/horror/state/geometry.ts";
import {
  doorwayOf,
  emptyCellBehind,
  isExitDoor,
  isExitShutIn,
  type Layout,
} from "../../../../../shared/games/horror/state/layout.ts";
import { planOf } from "../../../../../shared/games/horror/state/plan.ts";
import type { Tile } from "../../../../../shared/games/horror/state/table.ts";
import { keyedBy, minBy, sum } from "../../../../../shared/util/collections.ts";

/* Pure edits of the tiles that are laid before play. */

export type DoorFate = "joined" | "walledUp" | "unexplored" | "wayOut";

const TURNS = [0, 1, 2, 3];

/** Without the tiles whose card is missing, which the rules could not read. */
export function layoutOf(content: Layout["content"], tiles: readonly Tile[]): Layout {
  return { content, tiles: tiles.filter(({ card }) => Object.hasOwn(content.tiles, card)) };
}

/** What a printed door is when play begins. */
export function fateOf(layout: Layout, door: Edge, hasTilesToDraw: boolean): DoorFate {
  if (isWalledUp(layout, door, hasTilesToDraw)) return "walledUp";
  if (isExitDoor(layout, door)) return "wayOut";
  return emptyCellBehind(layout, door) ? "unexplored" : "joined";
}

function isOnMap({ x, y }: Cell): boolean {
  return Math.max(Math.abs(x), Math.abs(y)) <= MAX_CELL;
}

/** The empty cells beside a tile. */
export function freeCells(tiles: readonly Tile[]): Cell[] {
  const beside = tiles.flatMap(({ cell }) => SIDES.map((side) => neighbour(cell, side)));
  const isFree = (cell: Cell) => isOnMap(cell) && !tiles.some((tile) => sameSquare(tile.cell, cell));
  return Object.values(keyedBy(beside.filter(isFree), squareKey));
}

/** A tile that no door joins is worse than any that one does, and a way out that is shut in is next worst. */
const COSTS = { apart: 1000, exitShutIn: 100, join: -5, walledUp: 1 };

function costOf(others: Layout, tile: Tile): number {
  const layout = { ...others, tiles: [...others.tiles, tile] };
  const fatesOf = (doors: readonly Edge[]) => doors.map((door) => fateOf(layout, door, true));
  const own = fatesOf(planOf(layout.content, tile).doors);
  const joins = own.filter((fate) => fate === "joined").length;
  const facing = others.tiles
    .flatMap((each) => planOf(layout.content, each).doors)
    .filter((door) => SIDES.some((side) => edgeKey(doorwayOf(tile.cell, side)) === edgeKey(door)));
  return sum([
    joins === 0 ? COSTS.apart : joins * COSTS.join,
    isExitShutIn(layout) ? COSTS.exitShutIn : 0,
    [...own, ...fatesOf(facing)].filter((fate) => fate === "walledUp").length * COSTS.walledUp,
  ]);
}

/** The tile, turned so that its doors best meet those around it. It keeps its turn if none is better. */
export function fitted(others: Layout, tile: Tile): Tile {
  if (!Object.hasOwn(others.content.tiles, tile.card)) return tile;
  const turned = TURNS.map((by) => turnedBy(tile, by));
  return minBy(turned, (each) => costOf(others, each)) ?? tile;
}

export function turnedBy(tile: Tile, quarters: number): Tile {
  return { ...tile, turns: (tile.turns + quarters) % TURNS.length };
}

/** The best cell and turn for one more tile. */
export function bestPlace(others: Layout, card: string): Tile {
  const choices = freeCells(others.tiles).map((cell) => fitted(others, { card, cell, turns: 0 }));
  return minBy(choices, (tile) => costOf(others, tile)) ?? { card, cell: { x: 0, y: 0 }, turns: 0 };
}

/** It changes places with any tile that is there, and both are turned to fit. */
export function moved(
  content: Layout["content"],
  tiles: readonly Tile[],
  index: number,
  cell: Cell,
): readonly Tile[] {
  const tile = tiles[index];
  if (!tile || !isOnMap(cell) || sameSquare(tile.cell, cell)) return tiles;
  const other = tiles.findIndex((each) => sameSquare(each.cell, cell));
  const swapped = tiles.map((each, at) =>
    at === index ? { ...each, cell } : at === other ? { ...each, cell: tile.cell } : each,
  );
  const refit = (all: readonly Tile[], at: number) =>
    all.map((each, place) => (place === at ? fitted(layoutOf(content, all.toSpliced(at, 1)), each) : each));
  return refit(refit(swapped, index), other);
}

/** The first tile has the starting squares. */
export function startingAt(tiles: readonly Tile[], index: number): Tile[] {
  return [...tiles.slice(index, index + 1), ...tiles.toSpliced(index, 1)];
}
