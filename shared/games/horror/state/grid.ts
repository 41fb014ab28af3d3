import { cached } from "../../../util/cache.ts";
import { type Edge, type Facing, OFFSETS, type Side, type Square, squaresBeside } from "./geometry.ts";
import { type Plan, planOf } from "./plan.ts";
import type { Door, Table } from "./table.ts";

/** The part of a grid that depends only on the tiles. Every door counts as a wall. */
type Terrain = Readonly<ReturnType<typeof terrainOf>>;

export function terrainOf(plans: readonly Plan[]) {
  const floor = ([] as Square[]).concat(...plans.map((plan) => plan.floor));
  const xs = floor.map((square) => square.x);
  const ys = floor.map((square) => square.y);
  const left = Math.min(0, ...xs) - 1;
  const top = Math.min(0, ...ys) - 1;
  const width = Math.max(0, ...xs) - left + 2;

  const isFloor = new Uint8Array(width * (Math.max(0, ...ys) - top + 2));
  for (const { x, y } of floor) isFloor[(y - top) * width + x - left] = 1;
  // Whether one can pass each square's east edge, and its south edge.
  const clear = { E: isFloor.slice(), S: isFloor.slice() };
  for (const { walls, doors } of plans) {
    for (const { x, y, side } of [...walls, ...doors]) {
      if (x >= left && x < left + width) clear[side][(y - top) * width + x - left] = 0;
    }
  }
  return { floor, spawns: plans.flatMap((plan) => plan.spawns), left, top, width, isFloor, clear };
}

/** The board's squares and barriers (rule 4), in typed arrays for constant-time lookups. */
export class Grid {
  readonly floor: readonly Square[];
  readonly spawns: readonly Square[];
  /** Squares are numbered row by row from 0 to `size` - 1, with a rim that is not floor. */
  readonly size: number;
  readonly width: number;
  readonly #left: number;
  readonly #top: number;
  readonly #isFloor: Uint8Array;
  readonly #hasDoor: Uint8Array;
  readonly #clear: Terrain["clear"];

  constructor({ floor, spawns, left, top, width, isFloor, clear }: Terrain, doors: readonly Door[]) {
    this.floor = floor;
    this.spawns = spawns;
    this.size = isFloor.length;
    this.width = width;
    this.#left = left;
    this.#top = top;
    this.#isFloor = isFloor;
    this.#clear = { E: clear.E.slice(), S: clear.S.slice() };
    this.#hasDoor = new Uint8Array(this.size);
    for (const door of doors) {
      this.#clear[door.side][this.indexOf(door)] = Number(door.state === "open");
      for (const square of squaresBeside(door)) this.#hasDoor[this.indexOf(square)] = 1;
    }
  }

  /** -1 outside the rim. */
  indexOf({ x, y }: Square): number {
    const column = x - this.#left;
    const index = (y - this.#top) * this.width + column;
    return column >= 0 && column < this.width && index >= 0 && index < this.size ? index : -1;
  }

  squareAt(index: number): Square {
    return { x: this.#left + (index % this.width), y: this.#top + Math.floor(index / this.width) };
  }

  hasDoor(square: Square): boolean {
    return this.#hasDoor[this.indexOf(square)] === 1;
  }

  isFloor(square: Square): boolean {
    return this.#isFloor[this.indexOf(square)] === 1;
  }

  /** Rule 7: whether a square touches its neighbour that way, or would with the doors on `opened` sides open. */
  touches(square: Square, way: Facing, opened: readonly Side[] = []): boolean {
    const { x, y } = OFFSETS[way];
    const from = this.indexOf(square);
    const across = from + x;
    const down = from + y * this.width;
    const to = down + x;
    if (!this.#isFloor[from] || !this.#isFloor[across] || !this.#isFloor[down] || !this.#isFloor[to])
      return false;

    const leaves =
      (x === 0 || opened.includes(x > 0 ? "E" : "W") || this.#isClear(from, across, "E")) &&
      (y === 0 || opened.includes(y > 0 ? "S" : "N") || this.#isClear(from, down, "S"));
    // A diagonal needs all four edges that meet at the corner.
    return leaves && (x === 0 || y === 0 || (this.#isClear(down, to, "E") && this.#isClear(across, to, "S")));
  }

  #isClear(a: number, b: number, side: Edge["side"]): boolean {
    return this.#clear[side][Math.min(a, b)] === 1;
  }
}

const boards = new WeakMap<Table["tiles"], { terrain: Terrain; grids: WeakMap<Table["doors"], Grid> }>();

/** Cached by the identity of `tiles` and `doors`. */
export function gridOf({ content, tiles, doors }: Table): Grid {
  const { terrain, grids } = cached(boards, tiles, () => ({
    terrain: terrainOf(tiles.map((tile) => planOf(content, tile))),
    grids: new WeakMap(),
  }));
  return cached(grids, doors, () => new Grid(terrain, Object.values(doors)));
}
