import type { Intent } from "../state/intents.ts";
import type { Distances, Floor, Heading, Spot } from "./graph.ts";

/** Something to do on a square. */
export interface Deed {
  readonly spot: Spot;
  readonly intents: readonly Intent[];
  /** The AP that it must have on getting there. */
  readonly needs: number;
  /** How many AP of walking it is worth. */
  readonly prize: number;
}

/** Where a survivor is bound. */
export interface Goal {
  readonly distances: Distances;
  /** How far off it waits, so as to leave the square itself to someone else. */
  readonly gap: number;
  readonly deed?: Deed;
}

/** The AP of walking that are left from a spot. */
export function wayLeft({ distances, gap }: Goal, spot: Spot): number {
  return Math.abs(distances.to(spot) - gap);
}

/** The way on from a spot: straight to the goal, or by an errand whose prize pays for the detour. */
export class Course {
  readonly deeds: readonly Deed[];
  readonly #goal: Goal;
  readonly #detours: readonly { readonly distances: Distances; readonly extra: number }[];

  constructor(floor: Floor, goal: Goal, errands: readonly Deed[]) {
    this.deeds = goal.deed ? [goal.deed, ...errands] : errands;
    this.#goal = goal;
    this.#detours = errands.map((errand) => ({
      distances: floor.from(errand.spot),
      extra: errand.needs + this.leftAfter(errand),
    }));
  }

  leftAfter({ spot, prize }: Deed): number {
    return wayLeft(this.#goal, spot) - prize;
  }

  leftFrom(spot: Spot): number {
    let left = wayLeft(this.#goal, spot);
    for (const { distances, extra } of this.#detours) left = Math.min(left, distances.to(spot) + extra);
    return left;
  }

  onwardFrom(spot: Spot): Heading | undefined {
    const left = this.leftFrom(spot);
    const detour = this.#detours.find(({ distances, extra }) => distances.to(spot) + extra === left);
    return (detour ?? this.#goal).distances.linkBack(spot)?.heading;
  }
}
