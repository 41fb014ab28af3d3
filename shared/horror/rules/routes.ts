import { sum } from "../../collections.ts";
import { memo } from "../../memo.ts";
import { FACINGS, type Facing, neighbour, opposite, SIDES, type Side, type Square } from "../geometry.ts";
import { type Grid, gridOf } from "../grid.ts";
import type { Model, Table } from "../table.ts";
import { doorAt } from "./doors.ts";

/** How a monster gets from a square to its neighbour, by a step or with an attack. */
export interface Link {
  readonly from: Square;
  readonly way: Facing;
  /** The sides of `from` whose doors it must first get open. */
  readonly doors: readonly Side[];
  /** What those doors add to a route. */
  readonly cost: number;
}

/** Rule 35: a monster can open only the doors of its own square, and no locked one. */
export function linkOf(table: Table, from: Square, way: Facing): Link | undefined {
  return linkOn(table, gridOf(table), from, way);
}

function linkOn(table: Table, grid: Grid, from: Square, way: Facing): Link | undefined {
  if (grid.touches(from, way)) return { from, way, doors: [], cost: 0 };
  if (!grid.hasDoor(from)) return undefined;

  const shut = SIDES.filter((side) => way.includes(side)).flatMap((side) => {
    const state = doorAt(table, from, side)?.state;
    return state === "closed" || state === "blocked" ? { side, cost: table.content.routeCosts[state] } : [];
  });
  const doors = shut.map(({ side }) => side);
  if (doors.length === 0 || !grid.touches(from, way, doors)) return undefined;
  return { from, way, doors, cost: sum(shut.map(({ cost }) => cost)) };
}

/** A link, with the grid's numbers for its square and for the two that a diagonal passes between. */
interface Inlet {
  readonly link: Link;
  readonly from: number;
  readonly flanks: readonly [number, number];
}

const inletsByGrid = memo((grid: Grid) => new Array<readonly Inlet[] | undefined>(grid.size));

function inletsOf(table: Table, grid: Grid, to: Square): Inlet[] {
  const inlets: Inlet[] = [];
  for (const way of FACINGS) {
    const from = neighbour(to, way);
    const link = linkOn(table, grid, from, opposite(way));
    if (!link) continue;
    const flanks = [grid.indexOf({ x: to.x, y: from.y }), grid.indexOf({ x: from.x, y: to.y })] as const;
    inlets.push({ link, from: grid.indexOf(from), flanks });
  }
  return inlets;
}

/** A first move of a cheapest route: an attack on `target`, or else a step, behind any doors. */
export interface Lead {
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
  readonly leads: readonly Lead[];
}

const UNREACHED = 0xffff;

/**
 * Rule 37: the cheapest routes from `start` to an attack, searched backwards from the targets. Nearly all of
 * the Horde's thinking is done here, so it works on the grid's numbers for squares.
 */
export function routeFrom(table: Table, start: Square, goal: Goal): Route | undefined {
  const grid = gridOf(table);
  const known = inletsByGrid(grid);
  const inletsAt = (index: number) => (known[index] ??= inletsOf(table, grid, grid.squareAt(index)));
  const held = new Uint8Array(grid.size);
  for (const square of goal.obstacles) held[grid.indexOf(square)] = 1;

  const home = grid.indexOf(start);
  const costs = new Uint16Array(grid.size).fill(UNREACHED);
  const byCost: number[][] = [];
  let limit = goal.limit ?? UNREACHED;
  let leads: Lead[] = [];
  const reach = ({ link, from }: Inlet, cost: number, target?: Model) => {
    if (held[from] || cost > limit) return;
    if (from === home) {
      if (cost < limit) leads = [];
      limit = cost;
      leads.push({ link, target });
    } else if (cost < (costs[from] as number)) {
      costs[from] = cost;
      byCost[cost] ??= [];
      byCost[cost].push(from);
    }
  };

  for (const target of goal.targets) {
    for (const inlet of inletsAt(grid.indexOf(target))) {
      if (goal.counts?.(inlet.link.from, target) ?? true) reach(inlet, inlet.link.cost, target);
    }
  }
  for (let cost = 0; cost < byCost.length && cost < limit; cost++) {
    for (const square of byCost[cost] ?? []) {
      if (costs[square] !== cost) continue;
      for (const inlet of inletsAt(square)) {
        // Rule 11. The flanks of a straight step are its own two squares.
        if (!held[inlet.flanks[0]] || !held[inlet.flanks[1]]) reach(inlet, cost + 1 + inlet.link.cost);
      }
    }
  }
  return leads.length > 0 ? { cost: limit, leads } : undefined;
}
