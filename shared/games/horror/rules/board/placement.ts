import {
  distance,
  FACINGS,
  nearest,
  neighbour,
  type Square,
  squareKey,
  squareOf,
} from "../../state/geometry.ts";
import { gridOf } from "../../state/grid.ts";
import { modelAt, survivorsOf } from "../../state/models.ts";
import type { Table } from "../../state/table.ts";
import { isLit } from "./light.ts";
import { planOfRoom } from "./rooms.ts";
import { canSee } from "./sight.ts";

/** Rule 40: where the next monster of a room may stand, the furthest from the survivors first. */
export function roomSquares(table: Table, room: number): Square[] {
  const { spawns, floor } = planOfRoom(table, room);
  const free = floor.filter((at) => !modelAt(table, at));
  const closest = Math.min(...free.map((at) => nearest(at, spawns)));
  const survivors = survivorsOf(table);
  return free
    .filter((at) => nearest(at, spawns) === closest)
    .sort((a, b) => nearest(b, survivors) - nearest(a, survivors));
}

/** Rules 42 and 50: where the next may come in, the nearest to the survivors first. With `most`, only so many. */
export function entrySquares(table: Table, most = Number.POSITIVE_INFINITY): Square[] {
  const { reinforcementDistance, darkness } = table.content.rules;
  const survivors = survivorsOf(table);
  const gap = (at: Square) => nearest(at, survivors);
  const grid = gridOf(table);
  const taken = new Set([...Object.values(table.models), ...table.marks].map((at) => grid.indexOf(at)));
  const isFree = (at: Square) => !taken.has(grid.indexOf(at));
  const isSeen = (at: Square) =>
    darkness ? isLit(table, at) : survivors.some((each) => canSee(table, each, at));
  const spawns = grid.spawns
    .map((at) => ({ at, away: gap(at) }))
    .filter(({ at, away }) => away >= reinforcementDistance && isFree(at))
    .sort((a, b) => a.away - b.away)
    .map(({ at }) => at);
  // Tracing the lines of sight is most of the cost, so it stops once it has enough.
  const unseen: Square[] = [];
  for (const at of spawns) if (unseen.length < most && !isSeen(at)) unseen.push(at);
  if (spawns.length > 0) return unseen.length > 0 ? unseen : spawns.slice(0, most);

  // They break in, or survivors who never open a door would be safe for ever.
  const free = grid.floor.filter(isFree);
  const furthest = Math.max(...free.map(gap));
  return free.filter((at) => gap(at) === furthest).slice(0, most);
}

/**
 * The nearest free square by route, by breadth-first search. Among the equally near it prefers a dark one, or for a
 * survivor a lit one. If shut doors leave none, it is the nearest as the crow flies.
 */
export function freeSquareNear(table: Table, from: Square, prefers: "dark" | "lit"): Square | undefined {
  const grid = gridOf(table);
  const seen = new Set([squareKey(from)]);
  let ring = grid.isFloor(from) ? [squareOf(from)] : [];
  while (ring.length > 0) {
    const free = ring.filter((at) => !modelAt(table, at));
    if (free.length > 0) return free.find((at) => isLit(table, at) === (prefers === "lit")) ?? free[0];
    ring = ring
      .flatMap((at) => FACINGS.filter((way) => grid.touches(at, way)).map((way) => neighbour(at, way)))
      .filter((at) => !seen.has(squareKey(at)) && seen.add(squareKey(at)));
  }
  return grid.floor
    .filter((at) => !modelAt(table, at))
    .sort((a, b) => distance(a, from) - distance(b, from))[0];
}
