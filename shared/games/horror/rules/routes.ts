import { must } from "../../../util/collections.ts";
import {
  distance,
  FACINGS,
  type Facing,
  facingTo,
  neighbour,
  OFFSETS,
  type Square,
} from "../state/geometry.ts";
import type { Model, Table } from "../state/table.ts";
import { type EdgeCosts, edgeCostsOf, type Link, linkOf, NO_LINK } from "./links.ts";

/** A first move of a cheapest route: an attack on `target`, or else a step, behind any doors. */
interface FirstMove {
  readonly link: Link;
  readonly target?: Model;
}

export interface Goal {
  readonly targets: readonly Model[];
  readonly obstacles: readonly Square[];
  /** Which attacks count. All do, if it is left out. */
  readonly counts?: (from: Square, target: Model) => boolean;
  /** The most that a route may cost. */
  readonly limit?: number;
}

export interface Route {
  /** In AP, up to the attack but without it. */
  readonly cost: number;
  readonly firstMoves: readonly FirstMove[];
}

const UNREACHED = 0x7fff;
/** Below every cost, so that no route ever improves on it. */
const OCCUPIED = -1;

const ACROSS = FACINGS.map((way) => OFFSETS[way].x);

/**
 * Dijkstra's algorithm with a bucket queue, run backwards from the targets and resumed only as far as each
 * query needs. It is the Horde's hot path, so squares are grid indexes into a typed array.
 */
class Search {
  readonly #edges: EdgeCosts;
  readonly #goal: Goal;
  readonly #costs: Int16Array;
  readonly #buckets: number[][] = [];
  /** The buckets below this cost have been expanded. */
  #done = 0;

  /** Reuses the array of an `evicted` search if it can, as allocating one costs more than a short search. */
  constructor(edges: EdgeCosts, goal: Goal, evicted?: Search) {
    const { grid } = edges;
    this.#edges = edges;
    this.#goal = goal;
    this.#costs = evicted && evicted.#costs.length >= grid.size ? evicted.#costs : new Int16Array(grid.size);
    this.#costs.fill(UNREACHED, 0, grid.size);
    for (const square of goal.obstacles) this.#costs[grid.indexOf(square)] = OCCUPIED;
    for (const target of goal.targets) {
      FACINGS.forEach((way, index) => {
        const stepCost = edges.onto(grid.indexOf(target), index);
        const from = neighbour(target, way);
        if (stepCost !== NO_LINK && (goal.counts?.(from, target) ?? true))
          this.#relax(grid.indexOf(from), stepCost - 1);
      });
    }
  }

  matches(edges: EdgeCosts, { targets, obstacles, counts }: Goal): boolean {
    const own = this.#goal;
    return (
      edges === this.#edges &&
      counts === own.counts &&
      areSame(targets, own.targets) &&
      areSame(obstacles, own.obstacles)
    );
  }

  routeFrom(table: Table, start: Square, limit: number): Route | undefined {
    const home = this.#edges.grid.indexOf(start);
    while (this.#done < Math.min(limit, this.#buckets.length, this.#costAt(home))) this.#expand(this.#done++);
    const cost = this.#costAt(home);
    if (cost === OCCUPIED || cost === UNREACHED || cost > limit) return undefined;

    const firstMoves: FirstMove[] = [];
    for (const target of this.#goal.targets) {
      const link = distance(start, target) === 1 ? linkOf(table, start, facingTo(start, target)) : undefined;
      if (link?.cost === cost && (this.#goal.counts?.(start, target) ?? true))
        firstMoves.push({ link, target });
    }
    for (const way of this.#stepsFrom(home))
      firstMoves.push({ link: must(linkOf(table, start, way), "link") });
    return { cost, firstMoves };
  }

  /** The first steps of the cheapest routes, in the order that the search came to them. */
  #stepsFrom(home: number): Facing[] {
    const { grid, shifts } = this.#edges;
    const steps: { way: Facing; order: number }[] = [];
    FACINGS.forEach((way, index) => {
      const to = home + (shifts[index] as number);
      const cost = this.#costAt(to);
      if (cost === OCCUPIED || cost >= this.#costAt(home)) return;
      const stepCost = this.#costOnto(to, (index + FACINGS.length / 2) % FACINGS.length);
      if (stepCost === NO_LINK || cost + stepCost !== this.#costAt(home)) return;
      steps.push({ way, order: cost * grid.size + (this.#buckets[cost] as number[]).indexOf(to) });
    });
    return steps.sort((a, b) => a.order - b.order).map(({ way }) => way);
  }

  #expand(cost: number): void {
    const costs = this.#costs;
    const { shifts } = this.#edges;
    for (const square of this.#buckets[cost] ?? []) {
      if (costs[square] !== cost) continue;
      // Visits only the set bits, lowest first, as many ways are walls.
      for (let ways = this.#edges.waysOnto(square); ways !== 0; ways &= ways - 1) {
        const way = 31 - Math.clz32(ways & -ways);
        const from = square + (shifts[way] as number);
        if ((costs[from] as number) <= cost + 1) continue;
        const stepCost = this.#costOnto(square, way);
        if (stepCost !== NO_LINK) this.#relax(from, cost + stepCost);
      }
    }
  }

  /** Rule 11: no passing between two models. The flanks of a straight step are its own two squares. */
  #costOnto(square: number, way: number): number {
    const across = ACROSS[way] as number;
    const down = (this.#edges.shifts[way] as number) - across;
    const isSqueezed = this.#costs[square + across] === OCCUPIED && this.#costs[square + down] === OCCUPIED;
    return isSqueezed ? NO_LINK : this.#edges.onto(square, way);
  }

  #relax(square: number, cost: number): void {
    if (cost >= this.#costAt(square)) return;
    this.#costs[square] = cost;
    this.#buckets[cost] ??= [];
    this.#buckets[cost].push(square);
  }

  #costAt(square: number): number {
    return this.#costs[square] ?? OCCUPIED;
  }
}

function areSame<T>(a: readonly T[], b: readonly T[]): boolean {
  return a.length === b.length && a.every((each, index) => each === b[index]);
}

/** Enough for a hunter, which searches for each survivor both with and without the other monsters as obstacles. */
const SEARCHES_KEPT = 16;

/**
 * An LRU cache, most recent first. Nobody else moves during a monster's turn, so one search serves all its
 * steps. All matches share it, so that an idle match holds no memory.
 */
const recent: Search[] = [];

/** Rule 37: the cheapest routes from `start` to an attack. */
export function routeFrom(table: Table, start: Square, goal: Goal): Route | undefined {
  const edges = edgeCostsOf(table);
  const place = recent.findIndex((each) => each.matches(edges, goal));
  const search = recent[place] ?? new Search(edges, goal, recent[SEARCHES_KEPT - 1]);
  if (place !== 0) {
    recent.splice(place < 0 ? SEARCHES_KEPT - 1 : place, 1);
    recent.unshift(search);
  }
  return search.routeFrom(table, start, goal.limit ?? UNREACHED);
}
