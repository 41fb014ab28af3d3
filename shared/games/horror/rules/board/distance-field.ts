import { cached } from "../../../../util/cache.ts";
import { FACINGS, type Facing, neighbour, OFFSETS, type Square } from "../../state/geometry.ts";
import type { Model } from "../../state/table.ts";
import { type EdgeCosts, NO_LINK } from "./links.ts";

/** The attacks that routes lead to. */
export interface Aim {
  readonly targets: readonly Model[];
  /** Which attacks count. All do, if it is left out. */
  readonly counts?: (from: Square, target: Model) => boolean;
}

/** How a search from scratch would first come to a square: `from` a neighbour, as the `nth` way that it tries. */
interface Origin {
  readonly from: number;
  readonly nth: number;
}

/** A square to attack from: the cost of any door in the way, and its place among the others. */
interface Seed {
  readonly cost: number;
  readonly nth: number;
}

/** The squares of one cost that are still to be dealt with. A square that has another cost by then is skipped. */
interface Bucket {
  /** Something has changed beside these, so the cost may be too low. */
  readonly doubted: number[];
  /** These have yet to pass the cost on to their neighbours. */
  readonly open: number[];
}

const UNREACHED = 0x7fff;
/** Below every cost, so that no route ever improves on it. */
const OCCUPIED = -1;
/** The `Origin.from` of a square that is attacked from. */
const TARGET = -1;

const WAYS = FACINGS.length;
const ALL_WAYS = (1 << WAYS) - 1;
const ACROSS = FACINGS.map((way) => OFFSETS[way].x);
const reverse = (way: number) => (way + WAYS / 2) % WAYS;
const lowestBit = (bits: number) => 31 - Math.clz32(bits & -bits);

/**
 * The cost from each square to an attack. It is Dijkstra's algorithm with a bucket queue, run backwards from the
 * targets and resumed only as far as each query needs. When a model moves or a door changes, the same sweep
 * repairs just the costs that depended on it, as in LPA*, so one field serves every monster. It is the Horde's
 * hot path, so squares are grid indexes into a typed array.
 */
export class DistanceField {
  readonly #aim: Aim;
  readonly #costs: Int16Array;
  readonly #buckets: Bucket[] = [];
  /** The buckets below this cost are empty. */
  #done = 0;
  #edges: EdgeCosts;
  #obstacles: readonly Square[];
  #seeds: Map<number, Seed>;
  readonly #origins = new Map<number, Origin>();

  /** Reuses the array of an `evicted` field if it can, as allocating one costs more than a short search. */
  constructor(aim: Aim, edges: EdgeCosts, obstacles: readonly Square[], evicted?: DistanceField) {
    const { grid } = edges;
    this.#aim = aim;
    this.#edges = edges;
    this.#obstacles = obstacles;
    const spare = evicted ? evicted.#costs.buffer : undefined;
    const fits = spare && spare.byteLength >= grid.size * Int16Array.BYTES_PER_ELEMENT;
    this.#costs = (fits ? new Int16Array(spare, 0, grid.size) : new Int16Array(grid.size)).fill(UNREACHED);
    for (const square of obstacles) this.#costs[grid.indexOf(square)] = OCCUPIED;
    this.#seeds = this.#findSeeds();
    for (const [square, { cost }] of this.#seeds) this.#relax(square, cost);
  }

  /** `edges` must be of the same tiles as before. */
  update(edges: EdgeCosts, obstacles: readonly Square[]): void {
    const changed = this.#moveObstacles(obstacles);
    if (edges !== this.#edges) {
      changed.push(...edges.changedSince(this.#edges));
      this.#edges = edges;
      this.#seeds = this.#findSeeds();
    }
    if (changed.length === 0) return;
    for (const square of changed) {
      this.#doubt(square);
      this.#doubtAround(square, ALL_WAYS);
    }
    for (const [square, { cost }] of this.#seeds) this.#relax(square, cost);
    this.#origins.clear();
  }

  /** Undefined if there is no route within `limit`. */
  costFrom(start: Square, limit = UNREACHED): number | undefined {
    const home = this.#edges.grid.indexOf(start);
    while (this.#done <= Math.min(limit, this.#buckets.length - 1, this.#costAt(home)))
      this.#settle(this.#done++);
    const cost = this.#costAt(home);
    return cost === OCCUPIED || cost === UNREACHED || cost > limit ? undefined : cost;
  }

  /** The first steps of the cheapest routes from a square whose cost has been asked for. */
  stepsFrom(start: Square): Facing[] {
    return this.#waysOn(this.#edges.grid.indexOf(start)).map((way) => FACINGS[way] as Facing);
  }

  #findSeeds(): Map<number, Seed> {
    const { grid } = this.#edges;
    const seeds = new Map<number, Seed>();
    let nth = 0;
    for (const target of this.#aim.targets) {
      FACINGS.forEach((way, index) => {
        const stepCost = this.#edges.onto(grid.indexOf(target), index);
        const from = neighbour(target, way);
        if (stepCost === NO_LINK || this.#aim.counts?.(from, target) === false) return;
        const [square, cost] = [grid.indexOf(from), stepCost - 1];
        if (cost < (seeds.get(square)?.cost ?? UNREACHED)) seeds.set(square, { cost, nth: nth++ });
      });
    }
    return seeds;
  }

  /** Returns the squares that were left or taken. */
  #moveObstacles(obstacles: readonly Square[]): number[] {
    const { grid } = this.#edges;
    const left: number[] = [];
    const taken: number[] = [];
    for (let index = 0; index < Math.max(obstacles.length, this.#obstacles.length); index++) {
      const before = this.#obstacles[index];
      const now = obstacles[index];
      if (before === now) continue;
      if (before) left.push(grid.indexOf(before));
      if (now) taken.push(grid.indexOf(now));
    }
    this.#obstacles = obstacles;
    for (const square of left) this.#costs[square] = UNREACHED;
    for (const square of taken) this.#costs[square] = OCCUPIED;
    return left.concat(taken);
  }

  /** Queues the costs of some neighbours to be checked, and passed on again if they stand. `ways` is a bitmask. */
  #doubtAround(square: number, ways: number): void {
    for (let left = ways; left !== 0; left &= left - 1)
      this.#doubt(square + (this.#edges.shifts[lowestBit(left)] as number));
  }

  #doubt(square: number): void {
    const cost = this.#costAt(square);
    if (cost !== OCCUPIED && cost !== UNREACHED) this.#bucketAt(cost).doubted.push(square);
  }

  /** Whether an attack or a step from a square still gives it its cost. */
  #isSupported(square: number): boolean {
    for (let way = 0; way < WAYS; way++) if (this.#leadsOn(square, way)) return true;
    return (this.#seeds.get(square)?.cost ?? UNREACHED) <= this.#costAt(square);
  }

  /** Whether a step that way, and the route from there, cost no more than the square's own cost. */
  #leadsOn(square: number, way: number): boolean {
    const to = square + (this.#edges.shifts[way] as number);
    const spare = this.#costAt(square) - this.#costAt(to);
    if (spare <= 0 || this.#costAt(to) === OCCUPIED) return false;
    const stepCost = this.#costOnto(to, reverse(way));
    return stepCost !== NO_LINK && stepCost <= spare;
  }

  /** The ways that keep to a cheapest route, in the order of `#compare`. */
  #waysOn(square: number): number[] {
    const { shifts } = this.#edges;
    const ways: number[] = [];
    for (let way = 0; way < WAYS; way++) if (this.#leadsOn(square, way)) ways.push(way);
    return ways.sort((a, b) => this.#compare(square + (shifts[a] as number), square + (shifts[b] as number)));
  }

  /**
   * The order in which a search from scratch would come to two squares. It settles the Horde's ties, which must
   * not depend on the repairs that this process happens to have made.
   */
  #compare(a: number, b: number): number {
    if (a === TARGET || b === TARGET) return a === TARGET ? -1 : 1;
    if (this.#costs[a] !== this.#costs[b]) return this.#costAt(a) - this.#costAt(b);
    const first = this.#originOf(a);
    const second = this.#originOf(b);
    return first.from === second.from ? first.nth - second.nth : this.#compare(first.from, second.from);
  }

  #originOf(square: number): Origin {
    return cached(this.#origins, square, () => {
      const seed = this.#seeds.get(square);
      if (seed?.cost === this.#costAt(square)) return { from: TARGET, nth: seed.nth };
      const way = this.#waysOn(square)[0] as number;
      return { from: square + (this.#edges.shifts[way] as number), nth: reverse(way) };
    });
  }

  /** Makes the squares of one cost final. Forgetting one queues its neighbours, which may set `#done` back. */
  #settle(cost: number): void {
    const bucket = this.#buckets[cost];
    if (!bucket) return;
    const { doubted, open } = bucket;
    for (let square = doubted.pop(); square !== undefined; square = doubted.pop()) {
      if (this.#costs[square] !== cost) continue;
      if (this.#isSupported(square)) open.push(square);
      else this.#forget(square);
    }
    for (let square = open.pop(); square !== undefined; square = open.pop()) {
      if (this.#costs[square] === cost) this.#expand(square, cost);
    }
  }

  #forget(square: number): void {
    this.#costs[square] = UNREACHED;
    this.#relax(square, this.#seeds.get(square)?.cost ?? UNREACHED);
    const { grid } = this.#edges;
    // Except from beside a door, every link runs both ways.
    this.#doubtAround(square, grid.hasDoor(grid.squareAt(square)) ? ALL_WAYS : this.#edges.waysOnto(square));
  }

  #expand(square: number, cost: number): void {
    const costs = this.#costs;
    const { shifts } = this.#edges;
    // Visits only the set bits, lowest first, as many ways are walls.
    for (let ways = this.#edges.waysOnto(square); ways !== 0; ways &= ways - 1) {
      const way = lowestBit(ways);
      const from = square + (shifts[way] as number);
      if ((costs[from] as number) <= cost + 1) continue;
      const stepCost = this.#costOnto(square, way);
      if (stepCost !== NO_LINK) this.#relax(from, cost + stepCost);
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
    this.#bucketAt(cost).open.push(square);
  }

  #bucketAt(cost: number): Bucket {
    this.#done = Math.min(this.#done, cost);
    this.#buckets[cost] ??= { doubted: [], open: [] };
    return this.#buckets[cost];
  }

  #costAt(square: number): number {
    return this.#costs[square] ?? OCCUPIED;
  }
}
