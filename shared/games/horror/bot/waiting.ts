import { minBy, must, sum } from "../../../util/collections.ts";
import { departuresOf, openObjectives, progressOf } from "../rules/mission/objectives.ts";
import { distance, SIDES } from "../state/geometry.ts";
import { doorAt, roomAt } from "../state/layout.ts";
import { survivorProfile, survivorsOf } from "../state/models.ts";
import type { Model } from "../state/table.ts";
import { type Context, isProtected } from "./context.ts";
import { TO_BLOCK } from "./doors.ts";
import { exitOf, groupDistanceTo, waitingGoal } from "./errands.ts";
import { UNREACHABLE } from "./graph.ts";
import type { Goal, Task } from "./itinerary.ts";
import { blockTask } from "./sealing.ts";

/** The share of the rounds to last that is spent searching. */
const SEARCH_SHARE = 0.6;

/** Beside one that has to be protected and cannot move, if there is one. */
export function guardGoal({ table, graph, teammates }: Context): Goal | undefined {
  const ward = teammates.find((each) => isProtected(table, each) && survivorProfile(table, each.id).ap === 0);
  return ward && { distances: graph.from(ward), gap: 1, purpose: "wait" };
}

/** An errand takes only the nearer half of the bots away from one that they guard. */
export function errandOrGuard(context: Context, errand: Goal): Goal {
  const { graph, me, crew } = context;
  const guard = guardGoal(context);
  if (!guard || errand.task || errand.needsMe) return errand;
  const awayOf = (bot: Model) => errand.distances.to(graph.at(bot));
  const place = crew.toSorted((a, b) => awayOf(a) - awayOf(b)).indexOf(me);
  return place < crew.length / 2 ? errand : guard;
}

/**
 * The group guards a thing that it must protect. Otherwise it searches in the early rounds, and then gathers at the
 * Exit that it will need, or round its most central survivor.
 */
export function holdOutGoal(context: Context): Goal {
  const { table, graph, me } = context;
  const purpose = "wait";
  const guard = guardGoal(context);
  if (guard) return guard;

  const isEarly = openObjectives(table).some((objective) => {
    const rounds = objective.type === "last" && progressOf(table, objective);
    return rounds && rounds.done + 1 <= SEARCH_SHARE * rounds.needed;
  });
  const mark =
    isEarly && minBy(Object.values(table.unsearched), (square) => groupDistanceTo(context, square));
  if (mark && groupDistanceTo(context, mark) < UNREACHABLE)
    return { distances: graph.from(mark), gap: 1, purpose };

  const exit = departuresOf(table).length > 0 && exitOf(context);
  if (exit && groupDistanceTo(context, exit.node) < UNREACHABLE)
    return { ...waitingGoal(context, exit.node), purpose };
  const middle = must(
    minBy(survivorsOf(table), (survivor) => groupDistanceTo(context, survivor)),
    "survivor",
  );
  return { distances: graph.from(middle), gap: middle === me ? 0 : 1, purpose };
}

function startRoomOf({ table, graph }: Context) {
  return graph.nodes.filter((node) => roomAt(table, node) === 0);
}

/** The middle of the starting room, or where it stands if that has collapsed. */
export function startRoomGoal(context: Context): Goal {
  const startRoom = startRoomOf(context);
  const middle = minBy(startRoom, (node) => sum(startRoom.map((other) => distance(node, other))));
  return { distances: context.graph.from(middle ?? context.here), gap: 1 };
}

/** A task to block each door of the starting room. */
export function barricadeTasks(context: Context): Task[] {
  return startRoomOf(context).flatMap((node) =>
    SIDES.flatMap((side) => {
      const state = doorAt(context.table, node, side)?.state;
      return state && TO_BLOCK[state].length > 0 ? blockTask(context, { node, side, state }) : [];
    }),
  );
}
