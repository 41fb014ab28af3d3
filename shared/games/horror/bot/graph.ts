import { cached, memo } from "../../../util/cache.ts";
import { must } from "../../../util/collections.ts";
import { lineOfSight } from "../rules/board/sight.ts";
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

/** A facing as its index in `FACINGS`, so that the planner's inner loops can use lookup tables. */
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

/** Whether a model here parts the squares around it, as in a corridor. By flood fill among those squares. */
export const isNarrow = memo((node: GraphNode): boolean => {
  const around = node.links.map(({ to }) => to);
  const joined = new Set(around.slice(0, 1));
  for (const { links } of joined) for (const { to } of links) if (around.includes(to)) joined.add(to);
  return joined.size < around.length;
});

/** The nodes and links of the board, whatever the state of its doors. Only tiles and sealed doors change it. */
class Topology {
  readonly nodes: readonly GraphNode[];
  readonly #grid: Grid;
  readonly #byIndex: (GraphNode | undefined)[];

  constructor(table: Table) {
    this.#grid = gridOf({ ...table, doors: {} });
    this.nodes = this.#grid.floor.map(({ x, y }, index) => ({ x, y, index, links: [] }));
    this.#byIndex = new Array(this.#grid.size).fill(undefined);
    for (const node of this.nodes) this.#byIndex[this.#grid.indexOf(node)] = node;

    for (const node of this.nodes) {
      for (const way of FACINGS) if (this.#grid.touches(node, way)) this.#link(node, way, undefined);
    }
    for (const door of Object.values(table.doors)) {
      const key = edgeKey(door);
      for (const node of [this.at(door), this.at(neighbour(door, door.side))]) {
        const side = node && SIDES.find((each) => edgeKey(edgeOf(node, each)) === key);
        if (side) this.#link(node, side, { key, side });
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

/** The distance to a node that has no path. */
export const UNREACHABLE = 999;

/**
 * The AP from one node to every other, by queue-based Bellman-Ford. It counts doors, and ignores models and
 * facing.
 */
export class DistanceMap {
  readonly #ap: Uint16Array;

  constructor(graph: NavGraph, from: GraphNode) {
    this.#ap = new Uint16Array(graph.nodes.length).fill(UNREACHABLE);
    this.#ap[from.index] = 0;
    const queue = [from];
    for (const node of queue) {
      const next = this.to(node) + 1;
      for (const link of node.links) {
        const ap = next + graph.delayAt(link);
        if (ap >= this.to(link.to)) continue;
        this.#ap[link.to.index] = ap;
        queue.push(link.to);
      }
    }
  }

  to(node: GraphNode): number {
    return this.#ap[node.index] as number;
  }

  /** The link from `node` that leads most steeply back to the origin. */
  linkBack(node: GraphNode): Link | undefined {
    let best: Link | undefined;
    for (const link of node.links) if (this.to(link.to) < this.to(best?.to ?? node)) best = link;
    return best;
  }
}

/** The topology with the doors' current states. It caches distance maps and lines of sight. */
export class NavGraph {
  readonly nodes: readonly GraphNode[];
  readonly #topology: Topology;
  readonly #table: Table;
  readonly #distanceMaps = new Map<GraphNode, DistanceMap>();
  readonly #lines = new Map<number, readonly GraphNode[] | undefined>();

  constructor(topology: Topology, table: Table) {
    this.nodes = topology.nodes;
    this.#topology = topology;
    this.#table = table;
  }

  find(square: Square): GraphNode | undefined {
    return this.#topology.at(square);
  }

  at(square: Square): GraphNode {
    return must(this.find(square), "floor square");
  }

  from(square: Square): DistanceMap {
    return cached(this.#distanceMaps, this.at(square), (node) => new DistanceMap(this, node));
  }

  /** The nodes that a line of sight passes on its way, or undefined if a barrier cuts it. */
  between(from: GraphNode, to: GraphNode): readonly GraphNode[] | undefined {
    return cached(this.#lines, from.index * this.nodes.length + to.index, () => {
      const line = lineOfSight(this.#table, { x: from.x, y: from.y, facing: facingTo(from, to) }, to);
      return line?.slice(0, -1).map((square) => this.at(square));
    });
  }

  delayAt({ door }: Link): number {
    const state = door && this.#table.doors[door.key]?.state;
    if (!state || state === "open") return 0;
    return state === "locked" ? UNREACHABLE : this.#table.content.rules.routeCosts[state];
  }
}

const topologies = new WeakMap<Table["tiles"], Map<string, Topology>>();
const graphs = new WeakMap<Table["tiles"], WeakMap<Table["doors"], NavGraph>>();

export function graphOf(table: Table): NavGraph {
  const { tiles, doors } = table;
  const byDoors = cached(graphs, tiles, () => new WeakMap());
  return cached(byDoors, doors, () => {
    const byDoorways = cached(topologies, tiles, () => new Map());
    const topology = cached(byDoorways, Object.keys(doors).join(), () => new Topology(table));
    return new NavGraph(topology, table);
  });
}
