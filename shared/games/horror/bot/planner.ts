import { sleepersOf } from "../rules/world/noise.ts";
import type { Intent } from "../state/intents.ts";
import { type Attack, attacksFrom, canMake, fightFrom, intentOf, outcomeOf } from "./attacks.ts";
import type { Context } from "./context.ts";
import { defenceIntents, defenceUpperBound, doorOptionsAt, scoreDefence } from "./defence.ts";
import { arcAt, type GraphNode, HEADINGS, type Heading, headingOf } from "./graph.ts";
import type { Itinerary, Task } from "./itinerary.ts";
import { type Pose, reachablePoses, startOf, stepCostOf, turned, walkTo } from "./movement.ts";
import { parkingCosts } from "./parking.ts";
import { disturbanceCosts } from "./stealth.ts";
import { type Exposure, exposureTo, type Threat, totalDanger } from "./threats.ts";

/** Breaks ties in favour of doing less. */
const AP_TIE_BREAK = 0.0005;
/** In AP: what it costs to end a turn in a doorway that teammates need, or facing away from the way on. */
const DOORWAY_PENALTY = 0.6;
const FACING_AWAY_PENALTY = 0.8;
/** In AP: what changing places costs the teammate. */
const SWAP_PENALTY = 1.2;
/** In AP. With no threat, nodes further than this behind the best placed are pruned. */
const SLACK = 1;
/** The AP that a fight is expected to take. */
const FIGHT_AP = 3;

/**
 * A utility search over one turn: scores each reachable pose for ending the turn, fighting, and any task
 * there. Returns the walk to the best and its action, up to the first roll of the dice.
 */
export function bestPlan(context: Context, threats: readonly Threat[], itinerary: Itinerary): Intent[] {
  return new Planner(context, threats, itinerary).plan();
}

class Planner {
  readonly #context: Context;
  readonly #threats: readonly Threat[];
  readonly #itinerary: Itinerary;
  readonly #parkingCost: (node: GraphNode) => number;
  readonly #disturbanceCost: (node: GraphNode, heading: Heading) => number;
  /** The best score for ending the turn, by the AP that it takes. */
  readonly #endScores: number[];
  #bestScore = Number.NEGATIVE_INFINITY;
  #bestPlan: () => Intent[] = () => [];

  constructor(context: Context, threats: readonly Threat[], itinerary: Itinerary) {
    this.#context = context;
    this.#threats = threats;
    this.#itinerary = itinerary;
    this.#parkingCost = parkingCosts(context);
    this.#disturbanceCost = disturbanceCosts(context);
    this.#endScores = new Array(context.ap + 1).fill(Number.NEGATIVE_INFINITY);
  }

  plan(): Intent[] {
    const [context, itinerary] = [this.#context, this.#itinerary];
    const reach = context.order === "hold" ? [[startOf(context)]] : reachablePoses(context);
    const least = Math.min(...reach.map((arrivals) => this.#leftFrom(arrivals[0] as Pose)));
    const hasSleepers = sleepersOf(context.table).length > 0;
    let firstAttacks: readonly Attack[] = [];
    for (const arrivals of reach) {
      const first = arrivals[0] as Pose;
      const { node, spent, opened } = first;
      const exposures = this.#threats.map((threat) => exposureTo(context, threat, node, -opened));
      const attacks = spent < context.ap ? attacksFrom(context, node, exposures) : [];
      if (spent === 0) firstAttacks = attacks;

      if (exposures.length > 0 || hasSleepers || this.#leftFrom(first) <= least + SLACK)
        this.#scoreEndingTurn(arrivals, exposures);
      if (attacks.length > 0) this.#scoreFighting(arrivals, exposures, attacks);
      for (const task of itinerary.tasks) if (task.node === node) this.#scoreTask(arrivals, exposures, task);
    }
    this.#scoreShootThenMove(reach[0]?.[0] as Pose, firstAttacks);
    return this.#bestPlan();
  }

  /** In AP: the way that is left from a pose, and what it costs to stop there. */
  #leftFrom({ node, swaps }: Pose): number {
    return this.#itinerary.leftFrom(node) + this.#parkingCost(node) + swaps * SWAP_PENALTY;
  }

  /** What the survivor disturbs if an action leaves it no AP to move on with. */
  #strandingCost({ node, heading, spent }: Pose, actionAp: number): number {
    return spent + actionAp < this.#context.ap ? 0 : this.#disturbanceCost(node, heading);
  }

  #adopt(score: number, pose: Pose, then: () => readonly Intent[]): void {
    this.#bestScore = score;
    this.#bestPlan = () => [...walkTo(this.#context, pose), ...then()];
  }

  /** The arrivals, and any other of these headings that there are AP to turn to. */
  #withTurns(arrivals: readonly Pose[], headings: readonly Heading[]): readonly Pose[] {
    const first = arrivals[0] as Pose;
    if (first.foes.length > 0 || first.spent + this.#context.costs.turn > this.#context.ap) return arrivals;
    const poses = [...arrivals];
    for (const heading of headings) {
      if (!poses.some((pose) => pose.heading === heading)) poses.push(turned(this.#context, first, heading));
    }
    return poses;
  }

  #scoreEndingTurn(arrivals: readonly Pose[], exposures: readonly Exposure[]): void {
    const context = this.#context;
    const { ap, weights, teammates } = context;
    const first = arrivals[0] as Pose;
    const { node } = first;
    const isDoorway = teammates.length > 0 && node.links.some(({ door }) => door);
    const left = this.#leftFrom(first) + (isDoorway ? DOORWAY_PENALTY : 0);
    const options = doorOptionsAt(context, first, exposures);
    const toBeat = this.#bestEndWithin(first.spent) + weights.apValue * left;
    if (options.every((option) => defenceUpperBound(context, first, option) <= toBeat)) return;

    const onward = this.#itinerary.onwardFrom(node);
    for (const pose of this.#withTurns(arrivals, HEADINGS)) {
      const facesAway = onward !== undefined && arcAt(pose.heading, onward) === "rear";
      const walking = weights.apValue * (left + (facesAway ? FACING_AWAY_PENALTY : 0));
      const disturbance = this.#disturbanceCost(node, pose.heading);
      for (const option of options) {
        const spent = pose.spent + option.cost;
        if (spent > ap || (option.link && (pose.foes.length > 0 || pose.opened > 0))) continue;
        const score = scoreDefence(context, pose, option) - walking - disturbance - AP_TIE_BREAK * spent;
        this.#endScores[spent] = Math.max(this.#endScores[spent] as number, score);
        if (score > this.#bestScore) this.#adopt(score, pose, () => defenceIntents(context, pose, option));
      }
    }
  }

  #bestEndWithin(ap: number): number {
    let best = Number.NEGATIVE_INFINITY;
    for (let spent = 0; spent <= ap; spent++) best = Math.max(best, this.#endScores[spent] as number);
    return best;
  }

  #scoreFighting(
    arrivals: readonly Pose[],
    exposures: readonly Exposure[],
    attacks: readonly Attack[],
  ): void {
    const context = this.#context;
    const standing = -totalDanger(exposures) - context.weights.apValue * this.#leftFrom(arrivals[0] as Pose);
    const unseen = attacks.filter((attack) => !arrivals.some((pose) => canMake(pose, attack)));
    const headings = unseen.map(({ heading }) => heading);
    for (const pose of this.#withTurns(arrivals, headings)) {
      const fight = fightFrom(context, pose, attacks, this.#itinerary.usableApFrom(pose.node));
      if (!fight) continue;
      const score = standing + fight.gain - this.#strandingCost(pose, FIGHT_AP);
      if (score > this.#bestScore) this.#adopt(score, pose, () => [intentOf(context, fight.first)]);
    }
  }

  #scoreTask(arrivals: readonly Pose[], exposures: readonly Exposure[], task: Task): void {
    const { ap, costs, weights } = this.#context;
    const [intent] = task.intents;
    for (const pose of arrivals) {
      // The only task that is a step is the step out of the Exit.
      const isEscape = intent?.type === "step";
      const apNeeded = isEscape ? stepCostOf(costs, pose, headingOf(intent.way)).ap : task.apNeeded;
      if (pose.spent + apNeeded > ap || (pose.foes.length > 0 && !isEscape)) continue;
      const isStranded = !isEscape && pose.spent + apNeeded === ap;
      const penalty = pose.swaps * SWAP_PENALTY + (isStranded ? this.#parkingCost(pose.node) : 0);
      const gained = ap - pose.spent - task.intents.length - this.#itinerary.leftAfter(task) - penalty;
      const risk = isEscape ? 0 : totalDanger(exposures) + this.#strandingCost(pose, apNeeded);
      const score = weights.apValue * gained - risk;
      if (score > this.#bestScore) this.#adopt(score, pose, () => task.intents);
    }
  }

  /** Shooting from the current square, and keeping enough AP to move away. */
  #scoreShootThenMove(start: Pose, attacks: readonly Attack[]): void {
    const context = this.#context;
    for (const attack of attacks.filter((each) => each.gun && canMake(start, each))) {
      for (let shooting = context.costs.shoot; shooting <= context.ap; shooting++) {
        const score =
          outcomeOf(context, attack, shooting, 0).gain + this.#bestEndWithin(context.ap - shooting);
        if (score > this.#bestScore) this.#adopt(score, start, () => [intentOf(context, attack)]);
      }
    }
  }
}
