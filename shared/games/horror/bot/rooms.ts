import {
  edgeKey,
  edgeOf,
  FACINGS,
  type Facing,
  neighbour,
  SIDES,
  type Side,
  type Square,
} from "../geometry.ts";
import { type Grid, gridOf } from "../grid.ts";
import type { Table } from "../table.ts";
import { type Heading, headingOf } from "./headings.ts";

/** A floor square, linked to those that it touches or would with a door open. */
export interface Spot extends Square {
  readonly index: number;
  readonly links: Link[];
}

export interface Link {
  readonly to: Spot;
  readonly way: Facing;
  readonly heading: Heading;
  readonly door: { readonly key: string; readonly side: Side } | undefined;
}

/** The board as a graph, which changes only when a tile is laid. */
export class Rooms {
  readonly spots: readonly Spot[];
  readonly #grid: Grid;
  readonly #byIndex: (Spot | undefined)[];

  constructor(table: Table) {
    this.#grid = gridOf({ ...table, doors: {} });
    this.spots = this.#grid.floor.map(({ x, y }, index) => ({ x, y, index, links: [] }));
    this.#byIndex = new Array(this.#grid.size).fill(undefined);
    for (const spot of this.spots) this.#byIndex[this.#grid.indexOf(spot)] = spot;

    for (const spot of this.spots) {
      for (const way of FACINGS) if (this.#grid.touches(spot, way)) this.#link(spot, way, undefined);
    }
    for (const door of Object.values(table.doors)) {
      const key = edgeKey(door);
      for (const spot of [this.at(door), this.at(neighbour(door, door.side))]) {
        const side = spot && SIDES.find((each) => edgeKey(edgeOf(spot, each)) === key);
        if (side) this.#link(spot, side, { key, side });
      }
    }
  }

  at(square: Square): Spot | undefined {
    return this.#byIndex[this.#grid.indexOf(square)];
  }

  #link(from: Spot, way: Facing, door: Link["door"]): void {
    const to = this.at(neighbour(from, way));
    if (to) from.links.push({ to, way, heading: headingOf(way), door });
  }
}
