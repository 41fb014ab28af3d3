import { must } from "../../../util/collections.ts";
import { memo } from "../../../util/immutable.ts";
import { lineOfSight } from "../rules/sight.ts";
import {
  type Arc,
  arcOf,
  edgeKey,
  edgeOf,
  FACINGS,
  type Facing,
  facingTo,
  neighbour,
  SIDES,
  type Side,
  type Square,
} from "../state/geometry.ts";
import { type Grid, gridOf } from "../state/grid.ts";
import type { Table } from "../state/table.ts";

/** A facing by its place in `FACINGS`. The search asks about so many that it looks the answers up. */
export type Heading = number;

export const HEADINGS: readonly Heading[] = FACINGS.map((_, heading) => heading);

const ARCS = FACINGS.flatMap((facing) => FACINGS.map((way) => arcOf(facing, way)));

export function headingOf(facing: Facing): Heading {
  return FACINGS.indexOf(facing);
}

export function facingOf(heading: Heading): Facing {
  return FACINGS[heading] as Facing;
}

export function arcAt(heading: Heading, way: Heading): Arc {
  return ARCS[heading * FACINGS.length + way] as Arc;
}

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

/** In AP, to where there is no way. */
export const FAR = 999;

/** About how many AP lie between one spot and each other, with doors but without models. */
export class Distances {
  readonly #ap: Uint16Array;

  constructor(floor: Floor, from: Spot) {
    this.#ap = new Uint16Array(floor.spots.length).fill(FAR);
    this.#ap[from.index] = 0;
    const queue = [from];
    for (const spot of queue) {
      const next = this.to(spot) + 1;
      for (const link of spot.links) {
        const ap = next + floor.delayAt(link);
        if (ap >= this.to(link.to)) continue;
        this.#ap[link.to.index] = ap;
        queue.push(link.to);
      }
    }
  }

  to(spot: Spot): number {
    return this.#ap[spot.index] as number;
  }

  /** The first link of a way back from `spot`. */
  linkBack(spot: Spot): Link | undefined {
    let best: Link | undefined;
    for (const link of spot.links) if (this.to(link.to) < this.to(best?.to ?? spot)) best = link;
    return best;
  }
}

/** The rooms, with their doors as they stand. */
export class Floor {
  readonly spots: readonly Spot[];
  readonly #rooms: Rooms;
  readonly #table: Table;
  readonly #known = new Map<Spot, Distances>();
  readonly #lines = new Map<number, readonly Spot[] | undefined>();

  constructor(rooms: Rooms, table: Table) {
    this.spots = rooms.spots;
    this.#rooms = rooms;
    this.#table = table;
  }

  find(square: Square): Spot | undefined {
    return this.#rooms.at(square);
  }

  at(square: Square): Spot {
    return must(this.find(square), "floor square");
  }

  from(square: Square): Distances {
    const spot = this.at(square);
    if (!this.#known.has(spot)) this.#known.set(spot, new Distances(this, spot));
    return this.#known.get(spot) as Distances;
  }

  /** The spots that a line of sight passes on its way, or undefined if a barrier cuts it. */
  between(from: Spot, to: Spot): readonly Spot[] | undefined {
    const key = from.index * this.spots.length + to.index;
    if (!this.#lines.has(key)) {
      const line = lineOfSight(this.#table, { x: from.x, y: from.y, facing: facingTo(from, to) }, to);
      this.#lines.set(
        key,
        line?.slice(0, -1).map((square) => this.at(square)),
      );
    }
    return this.#lines.get(key);
  }

  delayAt({ door }: Link): number {
    const state = door && this.#table.doors[door.key]?.state;
    if (!state || state === "open") return 0;
    return state === "locked" ? FAR : this.#table.content.routeCosts[state];
  }
}

const builtFor = memo((_: Table["tiles"]): { rooms?: Rooms; floors: WeakMap<Table["doors"], Floor> } => ({
  floors: new WeakMap(),
}));

export function floorOf(table: Table): Floor {
  const built = builtFor(table.tiles);
  built.rooms ??= new Rooms(table);
  const floor = built.floors.get(table.doors) ?? new Floor(built.rooms, table);
  built.floors.set(table.doors, floor);
  return floor;
}
