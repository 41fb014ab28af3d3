import type { Intent } from "../state/intents.ts";
import type { Model } from "../state/table.ts";
import type { DistanceMap, GraphNode, Heading, NavGraph } from "./graph.ts";

/** Something to do on a square. */
export interface Task {
  readonly node: GraphNode;
  readonly intents: readonly Intent[];
  /** The AP that it must have on getting there. */
  readonly apNeeded: number;
  /** How many AP of walking it is worth. */
  readonly reward: number;
}

/** A destination, and what to do there. */
export interface Goal {
  readonly distances: DistanceMap;
  /** How far off it waits, so as to leave the square itself to someone else. */
  readonly gap: number;
  readonly task?: Task;
  /** Any other goal is an errand: something to fetch, work, kill or reach. */
  readonly purpose?: "explore" | "leave" | "wait";
  /** Whether it takes this survivor, or what it holds. */
  readonly needsMe?: boolean;
  /** The monsters that it is there to wound. */
  readonly quarry?: readonly Model[];
  /** The monsters that it leaves standing, so that they follow it in. */
  readonly lured?: readonly Model[];
  /** Multiplies the cost of being away from it. */
  readonly pull?: number;
}

/** The AP of walking that are left from a node. */
export function distanceLeft({ distances, gap, pull = 1 }: Goal, node: GraphNode): number {
  return pull * Math.abs(distances.to(node) - gap);
}

/** The walking cost that remains from a node: straight to the goal, or by way of one task, less its reward. */
export class Itinerary {
  readonly tasks: readonly Task[];
  readonly goal: Goal;
  readonly #detours: readonly { readonly distances: DistanceMap; readonly extra: number }[];

  constructor(graph: NavGraph, goal: Goal, detours: readonly Task[]) {
    this.tasks = goal.task ? [goal.task, ...detours] : detours;
    this.goal = goal;
    this.#detours = detours.map((task) => ({
      distances: graph.from(task.node),
      extra: task.apNeeded + this.leftAfter(task),
    }));
  }

  leftAfter({ node, reward }: Task): number {
    return distanceLeft(this.goal, node) - reward;
  }

  leftFrom(node: GraphNode): number {
    let left = distanceLeft(this.goal, node);
    for (const { distances, extra } of this.#detours) left = Math.min(left, distances.to(node) + extra);
    return left;
  }

  /** The most AP that can be spent to some purpose from a node. */
  usableApFrom(node: GraphNode): number {
    return this.leftFrom(node) - Math.min(0, ...this.tasks.map((task) => this.leftAfter(task)));
  }

  onwardFrom(node: GraphNode): Heading | undefined {
    const left = this.leftFrom(node);
    const detour = this.#detours.find(({ distances, extra }) => distances.to(node) + extra === left);
    return (detour ?? this.goal).distances.linkBack(node)?.heading;
  }
}
