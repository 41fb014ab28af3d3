import { memo } from "../memo.ts";
import { type Edge, type Facing, OFFSETS, type Side, type Square, squaresBeside } from "./geometry.ts";
import { type Plan, planOf } from "./plan.ts";
import type { Door, Table } from "./table.ts";

/** The board's squares and barriers (rule 4), laid out flat for quick answers. */
export class Grid {
  readonly floor: readonly Square[];
  /** Squares are numbered from 0 to `size` - 1, with a rim that is not floor. */
  readonly size: number;
  readonly #left: number;
  readonly #top: number;
  readonly #width: number;
  readonly #isFloor: Uint8Array;
  readonly #hasDoor: Uint8Array;
  /** Whether one can pass each square's east edge, and its south edge. */
  readonly #clear: Record<Edge["side"], Uint8Array>;

  constructor(plans: readonly Plan[], doors: readonly Door[]) {
    this.floor = plans.flatMap((plan) => plan.floor);
    const xs = this.floor.map((square) => square.x);
    const ys = this.floor.map((square) => square.y);
    this.#left = Math.min(0, ...xs) - 1;
    this.#top = Math.min(0, ...ys) - 1;
    this.#width = Math.max(0, ...xs) - this.#left + 2;
    this.size = this.#width * (Math.max(0, ...ys) - this.#top + 2);

    this.#isFloor = new Uint8Array(this.size);
    for (const square of this.floor) this.#isFloor[this.indexOf(square)] = 1;
    this.#clear = { E: this.#isFloor.slice(), S: this.#isFloor.slice() };
    for (const plan of plans) {
      for (const edge of [...plan.walls, ...plan.doors]) this.#clear[edge.side][this.indexOf(edge)] = 0;
    }
    for (const door of doors) this.#clear[door.side][this.indexOf(door)] = Number(door.state === "open");
    this.#hasDoor = new Uint8Array(this.size);
    for (const square of doors.flatMap(squaresBeside)) this.#hasDoor[this.indexOf(square)] = 1;
  }

  /** -1 outside the rim. */
  indexOf({ x, y }: Square): number {
    const column = x - this.#left;
    const index = (y - this.#top) * this.#width + column;
    return column >= 0 && column < this.#width && index >= 0 && index < this.size ? index : -1;
  }

  squareAt(index: number): Square {
    return { x: this.#left + (index % this.#width), y: this.#top + Math.floor(index / this.#width) };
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
    const down = from + y * this.#width;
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

const gridsOf = memo((_: Table["tiles"]) => new WeakMap<Table["doors"], Grid>());

/** Built again only when a tile or a door has changed. */
export function gridOf({ content, tiles, doors }: Table): Grid {
  const grids = gridsOf(tiles);
  let grid = grids.get(doors);
  if (!grid) {
    grid = new Grid(
      tiles.map((tile) => planOf(content, tile)),
      Object.values(doors),
    );
    grids.set(doors, grid);
  }
  return grid;
}
