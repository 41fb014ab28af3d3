import { sum } from "../../collections.ts";
import { memo } from "../../memo.ts";
import { FACINGS, type Facing, neighbour, opposite, SIDES, type Side, type Square } from "../geometry.ts";
import { type Grid, gridOf } from "../grid.ts";
import type { Model, Table } from "../table.ts";
import { doorAt } from "./doors.ts";
import { crowding } from "./moving.ts";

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
  const grid = gridOf(table);
  if (grid.touches(from, way)) return { from, way, doors: [], cost: 0 };

  const shut = SIDES.filter((side) => way.includes(side)).flatMap((side) => {
    const state = doorAt(table, from, side)?.state;
    return state === "closed" || state === "blocked" ? { side, cost: table.content.routeCosts[state] } : [];
  });
  const doors = shut.map(({ side }) => side);
  if (doors.length === 0 || !grid.touches(from, way, doors)) return undefined;
  return { from, way, doors, cost: sum(shut.map(({ cost }) => cost)) };
}

const linksByGrid = memo((_: Grid): (readonly Link[] | undefined)[] => []);

function linksInto(table: Table, square: Square): readonly Link[] {
  const grid = gridOf(table);
  const known = linksByGrid(grid);
  const index = grid.indexOf(square);
  known[index] ??= FACINGS.flatMap((way) => linkOf(table, neighbour(square, way), opposite(way)) ?? []);
  return known[index];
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
}

export interface Route {
  /** In AP, up to the attack but without it. */
  readonly cost: number;
  readonly leads: readonly Lead[];
}

/** Rule 37: the cheapest routes from `start` to an attack, searched backwards from the targets. */
export function routeFrom(
  table: Table,
  start: Square,
  { targets, obstacles, counts }: Goal,
): Route | undefined {
  const grid = gridOf(table);
  const held = new Uint8Array(grid.size);
  for (const square of obstacles) held[grid.indexOf(square)] = 1;
  const isHeld = (square: Square) => held[grid.indexOf(square)] === 1;

  const byCost: Lead[][] = [];
  const queue = (lead: Lead, cost: number) => {
    if (isHeld(lead.link.from)) return;
    byCost[cost] ??= [];
    byCost[cost].push(lead);
  };
  for (const target of targets) {
    for (const link of linksInto(table, target)) {
      if (counts?.(link.from, target) ?? true) queue({ link, target }, link.cost);
    }
  }

  const settled = new Uint8Array(grid.size);
  const home = grid.indexOf(start);
  for (let cost = 0; cost < byCost.length; cost++) {
    const reached = byCost[cost] ?? [];
    const leads = reached.filter(({ link }) => grid.indexOf(link.from) === home);
    if (leads.length > 0) return { cost, leads };
    for (const {
      link: { from: square },
    } of reached) {
      if (settled[grid.indexOf(square)]) continue;
      settled[grid.indexOf(square)] = 1;
      for (const link of linksInto(table, square)) {
        if (settled[grid.indexOf(link.from)] || crowding(link.from, link.way, isHeld)) continue;
        queue({ link }, cost + 1 + link.cost);
      }
    }
  }
  return undefined;
}
