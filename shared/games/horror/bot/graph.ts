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
export interface GraphNode extends Square {
  readonly index: number;
  readonly links: Link[];
}

export interface Link {
  readonly to: GraphNode;
  readonly way: Facing;
  readonly heading: Heading;
  readonly door: { readonly key: string; readonly side: Side } | undefined;
}

/** The board as a graph, which changes only when a tile is laid. */
export class Topology {
  readonly spots: readonly GraphNode[];
  readonly #grid: Grid;
  readonly #byIndex: (GraphNode | undefined)[];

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

  at(square: Square): GraphNode | undefined {
    return this.#byIndex[this.#grid.indexOf(square)];
  }

  #link(from: GraphNode, way: Facing, door: Link["door"]): void {
    const to = this.at(neighbour(from, way));
    if (to) from.links.push({ to, way, heading: headingOf(way), door });
  }
}

/** In AP, to where there is no way. */
export const UNREACHABLE = 999;

/** About how many AP lie between one spot and each other, with doors but without models. */
export class DistanceMap {
  readonly #ap: Uint16Array;

  constructor(floor: NavGraph, from: GraphNode) {
    this.#ap = new Uint16Array(floor.spots.length).fill(UNREACHABLE);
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

  to(spot: GraphNode): number {
    return this.#ap[spot.index] as number;
  }

  /** The first link of a way back from `spot`. */
  linkBack(spot: GraphNode): Link | undefined {
    let best: Link | undefined;
    for (const link of spot.links) if (this.to(link.to) < this.to(best?.to ?? spot)) best = link;
    return best;
  }
}

/** The rooms, with their doors as they stand. */
export class NavGraph {
  readonly spots: readonly GraphNode[];
  readonly #rooms: Topology;
  readonly #table: Table;
  readonly #known = new Map<GraphNode, DistanceMap>();
  readonly #lines = new Map<number, readonly GraphNode[] | undefined>();

  constructor(topology: Topology, table: Table) {
    this.spots = topology.spots;
    this.#rooms = topology;
    this.#table = table;
  }

  find(square: Square): GraphNode | undefined {
    return this.#rooms.at(square);
  }

  at(square: Square): GraphNode {
    return must(this.find(square), "floor square");
  }

  from(square: Square): DistanceMap {
    const spot = this.at(square);
    if (!this.#known.has(spot)) this.#known.set(spot, new DistanceMap(this, spot));
    return this.#known.get(spot) as DistanceMap;
  }

  /** The spots that a line of sight passes on its way, or undefined if a barrier cuts it. */
  between(from: GraphNode, to: GraphNode): readonly GraphNode[] | undefined {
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
    return state === "locked" ? UNREACHABLE : this.#table.content.routeCosts[state];
  }
}

const cacheFor = memo(
  (_: Table["tiles"]): { topology?: Topology; graphs: WeakMap<Table["doors"], NavGraph> } => ({
    graphs: new WeakMap(),
  }),
);

export function graphOf(table: Table): NavGraph {
  const cache = cacheFor(table.tiles);
  cache.topology ??= new Topology(table);
  const floor = cache.graphs.get(table.doors) ?? new NavGraph(cache.topology, table);
  cache.graphs.set(table.doors, floor);
  return floor;
}
