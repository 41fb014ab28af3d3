import type { Intent } from "../state/intents.ts";
import type { DistanceMap, GraphNode, Heading, NavGraph } from "./graph.ts";

/** Something to do on a square. */
export interface Task {
  readonly spot: GraphNode;
  readonly intents: readonly Intent[];
  /** The AP that it must have on getting there. */
  readonly needs: number;
  /** How many AP of walking it is worth. */
  readonly prize: number;
}

/** Where a survivor is bound. */
export interface Goal {
  readonly distances: DistanceMap;
  /** How far off it waits, so as to leave the square itself to someone else. */
  readonly gap: number;
  readonly task?: Task;
}

/** The AP of walking that are left from a spot. */
export function distanceLeft({ distances, gap }: Goal, spot: GraphNode): number {
  return Math.abs(distances.to(spot) - gap);
}

/** The way on from a spot: straight to the goal, or by an errand whose prize pays for the detour. */
export class Itinerary {
  readonly tasks: readonly Task[];
  readonly #goal: Goal;
  readonly #detours: readonly { readonly distances: DistanceMap; readonly extra: number }[];

  constructor(floor: NavGraph, goal: Goal, sideTasks: readonly Task[]) {
    this.tasks = goal.task ? [goal.task, ...sideTasks] : sideTasks;
    this.#goal = goal;
    this.#detours = sideTasks.map((task) => ({
      distances: floor.from(task.spot),
      extra: task.needs + this.leftAfter(task),
    }));
  }

  leftAfter({ spot, prize }: Task): number {
    return distanceLeft(this.#goal, spot) - prize;
  }

  leftFrom(spot: GraphNode): number {
    let left = distanceLeft(this.#goal, spot);
    for (const { distances, extra } of this.#detours) left = Math.min(left, distances.to(spot) + extra);
    return left;
  }

  onwardFrom(spot: GraphNode): Heading | undefined {
    const left = this.leftFrom(spot);
    const detour = this.#detours.find(({ distances, extra }) => distances.to(spot) + extra === left);
    return (detour ?? this.#goal).distances.linkBack(spot)?.heading;
  }
}
