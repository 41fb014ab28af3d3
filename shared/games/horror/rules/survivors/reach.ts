import { budgetOf, costsOf } from "../../state/ap.ts";
import {
  FACINGS,
  type Facing,
  neighbour,
  SIDES,
  type Square,
  sameSquare,
  squareKey,
  squareOf,
} from "../../state/geometry.ts";
import type { Leg } from "../../state/intents.ts";
import { isDown, modelOf, monstersOf, touch } from "../../state/models.ts";
import type { Model, Table } from "../../state/table.ts";
import { linkOf } from "../board/links.ts";
import { checkSwap, stepsOf } from "./moving.ts";

export interface Walk {
  readonly to: Square;
  readonly facing: Facing;
  readonly ap: number;
  /** The squares entered, `to` last. */
  readonly path: readonly Square[];
  readonly legs: readonly Leg[];
}

/** Longer than any way round of the same cost, so that a teammate is moved only where that saves AP. */
const SWAP_LENGTH = 100;

interface WalkState {
  readonly walk: Walk;
  readonly model: Model;
  /** The Euclidean length. It breaks ties between walks of one cost, so that the path looks direct. */
  readonly length: number;
}

/**
 * The cheapest walk to each square within `budget` AP, by `squareKey`. Dijkstra's algorithm with a bucket
 * queue, over square, facing and number of foes.
 */
export function walksOf(table: Table, survivor: Model, budget: number): Map<string, Walk> {
  const still = { to: survivor, facing: survivor.facing, ap: 0, path: [], legs: [] };
  const buckets: WalkState[][] = [[{ walk: still, model: survivor, length: 0 }]];
  const seen = new Set<string>();
  const walks = new Map<string, Walk>();
  for (const states of buckets) {
    for (const state of states?.sort((a, b) => a.length - b.length) ?? []) {
      const square = squareKey(state.model);
      const key = `${square},${state.model.facing},${state.model.foes.length}`;
      if (seen.has(key)) continue;
      seen.add(key);
      if (!walks.has(square) && !sameSquare(state.model, survivor)) walks.set(square, state.walk);
      if (state.walk.ap === budget) continue;
      for (const next of statesAfter(table, state).filter(({ walk }) => walk.ap <= budget)) {
        const bucket = buckets[next.walk.ap] ?? [];
        buckets[next.walk.ap] = bucket;
        bucket.push(next);
      }
    }
  }
  return walks;
}

function statesAfter(table: Table, { walk, model, length }: WalkState): WalkState[] {
  const steps = stepsOf(table, model).map(({ way, to, facing, ap }): WalkState => {
    const foes = model.foes.filter((foe) => touch(table, to, modelOf(table, foe)));
    const legs = [...walk.legs, { type: "step", way } as const];
    return {
      model: { ...model, ...to, facing, foes },
      walk: { to, facing, ap: walk.ap + ap, path: [...walk.path, to], legs },
      length: length + Math.hypot(to.x - model.x, to.y - model.y),
    };
  });
  if (model.foes.length > 0 || isDown(model)) return steps;
  const costs = costsOf(table, model.id);
  const swaps = SIDES.filter((way) => !checkSwap(table, model, way)).map((way): WalkState => {
    const to = neighbour(model, way);
    const legs = [...walk.legs, { type: "swap", way } as const];
    return {
      model: { ...model, ...to, facing: way },
      walk: { to, facing: way, ap: walk.ap + costs.swap, path: [...walk.path, to], legs },
      length: length + SWAP_LENGTH,
    };
  });
  const ap = walk.ap + costs.turn;
  const turns = FACINGS.map((facing): WalkState => {
    const legs = [...walk.legs, { type: "turn", facing } as const];
    return { model: { ...model, facing }, walk: { ...walk, facing, ap, legs }, length };
  });
  return [...steps, ...swaps, ...turns];
}

/**
 * The squares that some monster could attack in the Horde's next turn, by flood fill. It overestimates: it
 * ignores models, which may have moved by then, and assumes that a blocked door gives way at once.
 */
export function hordeReach(table: Table): Square[] {
  const spare = new Map<string, { square: Square; ap: number }>();
  const queue = monstersOf(table).map((monster) => ({
    square: squareOf(monster),
    ap: budgetOf(table, monster),
  }));
  for (const { square, ap } of queue) {
    for (const way of FACINGS) {
      const link = linkOf(table, square, way);
      if (!link) continue;
      const next = { square: neighbour(square, way), ap: ap - 1 - link.doors.length };
      if (next.ap <= (spare.get(squareKey(next.square))?.ap ?? -1)) continue;
      spare.set(squareKey(next.square), next);
      queue.push(next);
    }
  }
  return [...spare.values()].map(({ square }) => square);
}
