import type { Intent } from "../state/intents.ts";
import { type Attack, attacksFrom, fightFrom, intentOf, isOpenTo, outcomeOf } from "./attacks.ts";
import type { Outlook } from "./context.ts";
import { barriersAt, mostOfGuard, standGuard, worthOfGuard } from "./defence.ts";
import { arcAt, HEADINGS, type Heading, headingOf } from "./graph.ts";
import type { Course, Deed } from "./itinerary.ts";
import { arrivalsOf, paceOf, type Stance, turned, walkTo } from "./movement.ts";
import type { Threat } from "./threats.ts";
import { type Approach, approachOf, totalDanger } from "./threats.ts";

/** Breaks ties in favour of doing less. */
const EFFORT = 0.0005;
/** In AP: what it costs to end a turn in a doorway that teammates need, or facing away from the way on. */
const IN_THE_WAY = 0.6;
const FACING_AWAY = 0.8;
/** In AP: with no monster about, nothing makes up for stopping further short than this. */
const SLACK = 1;

/**
 * Weighs each stance within reach for ending the turn there, for fighting from there, and for any deed there.
 * Gives the walk to the best and what follows it, as far as the first roll of the dice.
 */
export function bestPlan(outlook: Outlook, threats: readonly Threat[], course: Course): Intent[] {
  return new Weighing(outlook, threats, course).plan();
}

class Weighing {
  readonly #outlook: Outlook;
  readonly #threats: readonly Threat[];
  readonly #course: Course;
  /** The worth of the best end to the turn, by the AP that its walk takes. */
  readonly #rests: number[];
  #worth = Number.NEGATIVE_INFINITY;
  #plan: () => Intent[] = () => [];

  constructor(outlook: Outlook, threats: readonly Threat[], course: Course) {
    this.#outlook = outlook;
    this.#threats = threats;
    this.#course = course;
    this.#rests = new Array(outlook.ap + 1).fill(Number.NEGATIVE_INFINITY);
  }

  plan(): Intent[] {
    const [outlook, course] = [this.#outlook, this.#course];
    const reach = arrivalsOf(outlook);
    const least = Math.min(...reach.map((arrivals) => course.leftFrom((arrivals[0] as Stance).spot)));
    let firstAttacks: readonly Attack[] = [];
    for (const arrivals of reach) {
      const first = arrivals[0] as Stance;
      const { spot, spent, opened } = first;
      const approaches = this.#threats.map((threat) => approachOf(outlook, threat, spot, -opened));
      const attacks = spent < outlook.ap ? attacksFrom(outlook, spot, approaches) : [];
      if (spent === 0) firstAttacks = attacks;

      if (approaches.length > 0 || course.leftFrom(spot) <= least + SLACK)
        this.#weighResting(arrivals, approaches);
      if (attacks.length > 0) this.#weighFighting(arrivals, approaches, attacks);
      for (const deed of course.deeds) if (deed.spot === spot) this.#weighDeed(arrivals, approaches, deed);
    }
    this.#weighPartingShots(reach[0]?.[0] as Stance, firstAttacks);
    return this.#plan();
  }

  #adopt(worth: number, stance: Stance, then: () => readonly Intent[]): void {
    this.#worth = worth;
    this.#plan = () => [...walkTo(this.#outlook, stance), ...then()];
  }

  /** The arrivals, and any other of these headings that there are AP to turn to. */
  #facing(arrivals: readonly Stance[], headings: readonly Heading[]): readonly Stance[] {
    const first = arrivals[0] as Stance;
    if (first.foes.length > 0 || first.spent + this.#outlook.costs.turn > this.#outlook.ap) return arrivals;
    const stances = [...arrivals];
    for (const heading of headings) {
      if (!stances.some((stance) => stance.heading === heading))
        stances.push(turned(this.#outlook, first, heading));
    }
    return stances;
  }

  #weighResting(arrivals: readonly Stance[], approaches: readonly Approach[]): void {
    const outlook = this.#outlook;
    const { ap, temper, mates } = outlook;
    const first = arrivals[0] as Stance;
    const { spot } = first;
    const isDoorway = mates.length > 0 && spot.links.some(({ door }) => door);
    const left = this.#course.leftFrom(spot) + (isDoorway ? IN_THE_WAY : 0);
    const barriers = barriersAt(outlook, first, approaches);
    const toBeat = this.#restWithin(first.spent) + temper.haste * left;
    if (barriers.every((barrier) => mostOfGuard(outlook, first, barrier) <= toBeat)) return;

    const onward = this.#course.onwardFrom(spot);
    for (const stance of this.#facing(arrivals, HEADINGS)) {
      const facesAway = onward !== undefined && arcAt(stance.heading, onward) === "rear";
      const walking = temper.haste * (left + (facesAway ? FACING_AWAY : 0));
      for (const barrier of barriers) {
        const spent = stance.spent + barrier.cost;
        if (spent > ap || (barrier.link && (stance.foes.length > 0 || stance.opened > 0))) continue;
        const worth = worthOfGuard(outlook, stance, barrier) - walking - EFFORT * spent;
        this.#rests[spent] = Math.max(this.#rests[spent] as number, worth);
        if (worth > this.#worth) this.#adopt(worth, stance, () => standGuard(outlook, stance, barrier));
      }
    }
  }

  #restWithin(ap: number): number {
    let best = Number.NEGATIVE_INFINITY;
    for (let spent = 0; spent <= ap; spent++) best = Math.max(best, this.#rests[spent] as number);
    return best;
  }

  #weighFighting(
    arrivals: readonly Stance[],
    approaches: readonly Approach[],
    attacks: readonly Attack[],
  ): void {
    const outlook = this.#outlook;
    const { spot } = arrivals[0] as Stance;
    const standing = -totalDanger(approaches) - outlook.temper.haste * this.#course.leftFrom(spot);
    const unseen = attacks.filter((attack) => !arrivals.some((stance) => isOpenTo(stance, attack)));
    const headings = unseen.map(({ heading }) => heading);
    for (const stance of this.#facing(arrivals, headings)) {
      const fight = fightFrom(outlook, stance, attacks);
      if (fight && standing + fight.gain > this.#worth) {
        this.#adopt(standing + fight.gain, stance, () => [intentOf(outlook, fight.first)]);
      }
    }
  }

  #weighDeed(arrivals: readonly Stance[], approaches: readonly Approach[], deed: Deed): void {
    const { ap, costs, temper } = this.#outlook;
    const [intent] = deed.intents;
    for (const stance of arrivals) {
      // The one deed that is a step is the one out of the station.
      const isEscape = intent?.type === "step";
      const needs = isEscape ? paceOf(costs, stance, headingOf(intent.way)).ap : deed.needs;
      if (stance.spent + needs > ap || (stance.foes.length > 0 && !isEscape)) continue;
      const gained = ap - stance.spent - deed.intents.length - this.#course.leftAfter(deed);
      const worth = temper.haste * gained - (isEscape ? 0 : totalDanger(approaches));
      if (worth > this.#worth) this.#adopt(worth, stance, () => deed.intents);
    }
  }

  /** A shot or two from where it stands, with AP kept for getting clear. */
  #weighPartingShots(start: Stance, attacks: readonly Attack[]): void {
    const outlook = this.#outlook;
    for (const attack of attacks.filter((each) => each.gun && isOpenTo(start, each))) {
      for (let shooting = outlook.costs.shoot; shooting <= outlook.ap; shooting++) {
        const worth = outcomeOf(outlook, attack, shooting, 0).gain + this.#restWithin(outlook.ap - shooting);
        if (worth > this.#worth) this.#adopt(worth, start, () => [intentOf(outlook, attack)]);
      }
    }
  }
}
