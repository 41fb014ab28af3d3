import type { Intent } from "../state/intents.ts";
import { type Attack, attacksFrom, canMake, fightFrom, intentOf, outcomeOf } from "./attacks.ts";
import type { Context } from "./context.ts";
import { defenceIntents, defenceUpperBound, doorOptionsAt, scoreDefence } from "./defence.ts";
import { arcAt, HEADINGS, type Heading, headingOf } from "./graph.ts";
import type { Itinerary, Task } from "./itinerary.ts";
import { type Pose, reachablePoses, stepCostOf, turned, walkTo } from "./movement.ts";
import type { Threat } from "./threats.ts";
import { type Exposure, exposureTo, totalDanger } from "./threats.ts";

/** Breaks ties in favour of doing less. */
const AP_TIE_BREAK = 0.0005;
/** In AP: what it costs to end a turn in a doorway that teammates need, or facing away from the way on. */
const DOORWAY_PENALTY = 0.6;
const FACING_AWAY_PENALTY = 0.8;
/** In AP: with no monster about, nothing makes up for stopping further short than this. */
const SLACK = 1;

/**
 * Weighs each stance within reach for ending the turn there, for fighting from there, and for any deed there.
 * Gives the walk to the best and what follows it, as far as the first roll of the dice.
 */
export function bestPlan(context: Context, threats: readonly Threat[], itinerary: Itinerary): Intent[] {
  return new Planner(context, threats, itinerary).plan();
}

class Planner {
  readonly #outlook: Context;
  readonly #threats: readonly Threat[];
  readonly #course: Itinerary;
  /** The worth of the best end to the turn, by the AP that its walk takes. */
  readonly #rests: number[];
  #worth = Number.NEGATIVE_INFINITY;
  #plan: () => Intent[] = () => [];

  constructor(context: Context, threats: readonly Threat[], itinerary: Itinerary) {
    this.#outlook = context;
    this.#threats = threats;
    this.#course = itinerary;
    this.#rests = new Array(context.ap + 1).fill(Number.NEGATIVE_INFINITY);
  }

  plan(): Intent[] {
    const [context, itinerary] = [this.#outlook, this.#course];
    const reach = reachablePoses(context);
    const least = Math.min(...reach.map((arrivals) => itinerary.leftFrom((arrivals[0] as Pose).spot)));
    let firstAttacks: readonly Attack[] = [];
    for (const arrivals of reach) {
      const first = arrivals[0] as Pose;
      const { spot, spent, opened } = first;
      const exposures = this.#threats.map((threat) => exposureTo(context, threat, spot, -opened));
      const attacks = spent < context.ap ? attacksFrom(context, spot, exposures) : [];
      if (spent === 0) firstAttacks = attacks;

      if (exposures.length > 0 || itinerary.leftFrom(spot) <= least + SLACK)
        this.#weighResting(arrivals, exposures);
      if (attacks.length > 0) this.#weighFighting(arrivals, exposures, attacks);
      for (const task of itinerary.tasks) if (task.spot === spot) this.#weighDeed(arrivals, exposures, task);
    }
    this.#weighPartingShots(reach[0]?.[0] as Pose, firstAttacks);
    return this.#plan();
  }

  #adopt(value: number, pose: Pose, then: () => readonly Intent[]): void {
    this.#worth = value;
    this.#plan = () => [...walkTo(this.#outlook, pose), ...then()];
  }

  /** The arrivals, and any other of these headings that there are AP to turn to. */
  #facing(arrivals: readonly Pose[], headings: readonly Heading[]): readonly Pose[] {
    const first = arrivals[0] as Pose;
    if (first.foes.length > 0 || first.spent + this.#outlook.costs.turn > this.#outlook.ap) return arrivals;
    const poses = [...arrivals];
    for (const heading of headings) {
      if (!poses.some((pose) => pose.heading === heading)) poses.push(turned(this.#outlook, first, heading));
    }
    return poses;
  }

  #weighResting(arrivals: readonly Pose[], exposures: readonly Exposure[]): void {
    const context = this.#outlook;
    const { ap, weights, teammates } = context;
    const first = arrivals[0] as Pose;
    const { spot } = first;
    const isDoorway = teammates.length > 0 && spot.links.some(({ door }) => door);
    const left = this.#course.leftFrom(spot) + (isDoorway ? DOORWAY_PENALTY : 0);
    const options = doorOptionsAt(context, first, exposures);
    const toBeat = this.#restWithin(first.spent) + weights.apValue * left;
    if (options.every((option) => defenceUpperBound(context, first, option) <= toBeat)) return;

    const onward = this.#course.onwardFrom(spot);
    for (const pose of this.#facing(arrivals, HEADINGS)) {
      const facesAway = onward !== undefined && arcAt(pose.heading, onward) === "rear";
      const walking = weights.apValue * (left + (facesAway ? FACING_AWAY_PENALTY : 0));
      for (const option of options) {
        const spent = pose.spent + option.cost;
        if (spent > ap || (option.link && (pose.foes.length > 0 || pose.opened > 0))) continue;
        const value = scoreDefence(context, pose, option) - walking - AP_TIE_BREAK * spent;
        this.#rests[spent] = Math.max(this.#rests[spent] as number, value);
        if (value > this.#worth) this.#adopt(value, pose, () => defenceIntents(context, pose, option));
      }
    }
  }

  #restWithin(ap: number): number {
    let best = Number.NEGATIVE_INFINITY;
    for (let spent = 0; spent <= ap; spent++) best = Math.max(best, this.#rests[spent] as number);
    return best;
  }

  #weighFighting(
    arrivals: readonly Pose[],
    exposures: readonly Exposure[],
    attacks: readonly Attack[],
  ): void {
    const context = this.#outlook;
    const { spot } = arrivals[0] as Pose;
    const standing = -totalDanger(exposures) - context.weights.apValue * this.#course.leftFrom(spot);
    const unseen = attacks.filter((attack) => !arrivals.some((pose) => canMake(pose, attack)));
    const headings = unseen.map(({ heading }) => heading);
    for (const pose of this.#facing(arrivals, headings)) {
      const fight = fightFrom(context, pose, attacks);
      if (fight && standing + fight.gain > this.#worth) {
        this.#adopt(standing + fight.gain, pose, () => [intentOf(context, fight.first)]);
      }
    }
  }

  #weighDeed(arrivals: readonly Pose[], exposures: readonly Exposure[], task: Task): void {
    const { ap, costs, weights } = this.#outlook;
    const [intent] = task.intents;
    for (const pose of arrivals) {
      // The one deed that is a step is the one out of the station.
      const isEscape = intent?.type === "step";
      const needs = isEscape ? stepCostOf(costs, pose, headingOf(intent.way)).ap : task.needs;
      if (pose.spent + needs > ap || (pose.foes.length > 0 && !isEscape)) continue;
      const gained = ap - pose.spent - task.intents.length - this.#course.leftAfter(task);
      const value = weights.apValue * gained - (isEscape ? 0 : totalDanger(exposures));
      if (value > this.#worth) this.#adopt(value, pose, () => task.intents);
    }
  }

  /** A shot or two from where it stands, with AP kept for getting clear. */
  #weighPartingShots(start: Pose, attacks: readonly Attack[]): void {
    const context = this.#outlook;
    for (const attack of attacks.filter((each) => each.gun && canMake(start, each))) {
      for (let shooting = context.costs.shoot; shooting <= context.ap; shooting++) {
        const value = outcomeOf(context, attack, shooting, 0).gain + this.#restWithin(context.ap - shooting);
        if (value > this.#worth) this.#adopt(value, start, () => [intentOf(context, attack)]);
      }
    }
  }
}
