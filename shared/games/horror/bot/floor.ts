import { must } from "../../../util/collections.ts";
import { memo } from "../../../util/memo.ts";
import { facingTo, type Square } from "../geometry.ts";
import { lineOfSight } from "../rules/sight.ts";
import type { Table } from "../table.ts";
import { type Link, Rooms, type Spot } from "./rooms.ts";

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
