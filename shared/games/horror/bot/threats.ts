import { minBy, sum } from "../../../util/collections.ts";
import { isFloodlit } from "../rules/board/light.ts";
import { burstOf, chainOf } from "../rules/world/bursting.ts";
import { budgetOf } from "../state/ap.ts";
import { cardsLeft, shapeDeck } from "../state/decks.ts";
import { exitDoorOf } from "../state/layout.ts";
import { isMonster, isShape, monsterProfile } from "../state/models.ts";
import type { Model, Table } from "../state/table.ts";
import { type Context, woundCostOf } from "./context.ts";
import { arcAt, type DistanceMap, type GraphNode, type Heading, isNarrow, type Link } from "./graph.ts";
import type { Goal } from "./itinerary.ts";
import { attackSeries, type MeleeOdds, meleeOddsOf } from "./odds.ts";
import { screamPrice } from "./stealth.ts";

/** Only the nearest few monsters are weighed, and none further off than this. */
const MAX_THREATS = 6;
const MAX_THREAT_DISTANCE = 11;
/** How much of a teammate's danger is left after its own turn, if that is yet to come. */
const DANGER_LEFT_AFTER_TURN = 0.4;
/** Added to the value of a wound, for a monster that was pinged, that the mission wants dead, or that nears a person. */
const PING_BONUS = 1;
const QUARRY_BONUS = 1.5;
const ESCORT_BONUS = 0.4;
/** The value of catching any other monster in a burst. */
const SPLASH_VALUE = 0.6;
/** Multiplies the harm to a person's survivor, so that a bot errs on the side of helping. */
const PERSON_FACTOR = 2.5;
/** How much of a Shape's danger is left while a noise draws it. */
const DIVERTED_SHARE = 0.3;
/** Multiplies the extra risk of a rear attack. */
const REAR_ATTACK_FACTOR = 1.5;
/** Against a monster this near, aggression has a minimum. */
const CLOSE_RANGE = 2;
const MIN_CLOSE_AGGRESSION = 0.5;
/** Multiplies aggression against other monsters once the Exit is laid. */
const AGGRESSION_AFTER_EXIT = 0.4;
/** A hunter needs about this many AP to get round to a back. */
const CIRCLING_AP = 2;
/** How often a hunter passes over a nearer teammate. */
const RETARGET_CHANCE = 0.3;

export interface Threat {
  readonly monster: Model;
  readonly node: GraphNode;
  readonly distances: DistanceMap;
  readonly ap: number;
  readonly hunts: boolean;
  readonly woundsLeft: number;
  /** How many monsters it stands for: one, unless it is a Shape. */
  readonly count: number;
  readonly isFloodlit: boolean;
  /** Whether the goal needs it left standing. */
  readonly isLured: boolean;
  /** The kinds of weapon that kill it for good, if it is a stalker that the mission wants dead. */
  readonly banes: readonly string[];
  /** Against the survivor whose turn it is. */
  readonly melee: MeleeOdds;
  /** The value of each wound dealt to it. */
  readonly value: number;
  /** The wounds that it deals around it as it dies, and what that is worth but for this survivor's own. */
  readonly burst: number;
  readonly burstValue: number;
  /** How far it has to the nearest teammate, and the harm it would do there. */
  readonly toTeammate: number;
  readonly harmToTeammate: number;
}

/**
 * The expected cost of a monster's attacks, which stop when it dies. It grows faster than linearly with the
 * wounds.
 */
function harmOf(melee: MeleeOdds, woundsLeft: number, attacks: number, fromBehind: boolean): number {
  if (attacks <= 0) return 0;
  const { wins, loses } = melee.defence;
  const surprise = fromBehind ? (melee.rearDefence.loses - loses) * REAR_ATTACK_FACTOR : 0;
  const wounds = surprise + loses * attackSeries(wins, woundsLeft, attacks).tries;
  return wounds * (1 + wounds / 4);
}

/** Nearest first, and before them any that was pinged. A sleeper is left to lie, unless it is wanted dead or may plug the way. */
export function threatsOf(context: Context, goal: Goal): Threat[] {
  const { table, graph, here, monsters, pinged } = context;
  const fromMe = graph.from(here);
  const isLeftAlone = (monster: Model) =>
    monsterProfile(table, monster.kind).sleeps !== undefined &&
    !goal.quarry?.includes(monster) &&
    graph.at(monster) !== pinged &&
    !isNarrow(graph.at(monster));
  return monsters
    .filter((monster) => !isLeftAlone(monster))
    .map((monster) => ({ monster, away: graph.at(monster) === pinged ? 0 : fromMe.to(graph.at(monster)) }))
    .filter(({ away }) => away <= MAX_THREAT_DISTANCE)
    .sort((a, b) => a.away - b.away)
    .slice(0, MAX_THREATS)
    .map(({ monster, away }) => threatOf(context, goal, monster, away));
}

function threatOf(context: Context, goal: Goal, monster: Model, away: number): Threat {
  const { table, graph, me, teammates } = context;
  const { hunts, wounds, stalks } = monsterProfile(table, monster.kind);
  const node = graph.at(monster);
  const distances = graph.from(node);
  const teammate = minBy(teammates, (each) => distances.to(graph.at(each)));
  const facts = {
    monster,
    node,
    distances,
    ap: budgetOf(table, monster),
    hunts,
    woundsLeft: wounds - monster.wounds,
    count: countOf(table, monster),
    isFloodlit: isFloodlit(table, monster),
    burst: burstOf(table, monster),
    burstValue: burstValueOf(context, goal, monster),
    isLured: goal.lured?.includes(monster) === true,
    banes: (goal.quarry?.includes(monster) && stalks?.killedBy) || [],
    melee: meleeOddsOf(table, me, monster),
    toTeammate: teammate ? distances.to(graph.at(teammate)) : Number.POSITIVE_INFINITY,
  };
  return Object.assign(facts, {
    harmToTeammate: teammate ? harmTo(context, teammate, facts) : 0,
    value: menaceOf(context, goal, facts, away) + bonusFor(context, goal, facts, teammate),
  });
}

type Facts = Omit<Threat, "value" | "harmToTeammate">;

function harmTo({ table, weights, leaders, yetToAct }: Context, teammate: Model, facts: Facts): number {
  const { monster, ap, toTeammate, woundsLeft, count } = facts;
  if (toTeammate > ap) return 0;
  const left = yetToAct.includes(teammate) ? DANGER_LEFT_AFTER_TURN : 1;
  const concern = leaders.includes(teammate) ? PERSON_FACTOR : left;
  const harm = harmOf(meleeOddsOf(table, teammate, monster), woundsLeft, ap - toTeammate + 1, false);
  return harm * woundCostOf(table, teammate) * concern * weights.riskAversion * count;
}

/** The faster it is, and the likelier to wound, the more its death is worth. */
function menaceOf(
  context: Context,
  { distances }: Goal,
  { monster, node, ap, melee }: Facts,
  away: number,
): number {
  const { table, weights, here } = context;
  const menace = (aggressionAt(context, away) * (0.1 + melee.defence.loses) * ap) / 4;
  const pursuit = distances.to(node) < distances.to(here) ? 1 : weights.pursuit;
  return menace * pursuit * (monsterProfile(table, monster.kind).stalks ? weights.stalkerAggression : 1);
}

function bonusFor(context: Context, goal: Goal, facts: Facts, teammate: Model | undefined): number {
  const { table, here, pinged, leaders } = context;
  const { monster, node, distances, ap, toTeammate } = facts;
  // A thing never moves, so it has to be destroyed if it stands on the goal or plugs the way there.
  const toGoal = goal.distances.to(node);
  const isOnWay = toGoal + distances.to(here) === goal.distances.to(here);
  const isObstacle = ap === 0 && (toGoal === 0 ? goal.task !== undefined : isOnWay && isNarrow(node));
  const nearsPerson = teammate !== undefined && leaders.includes(teammate) && toTeammate <= ap + 1;
  return (
    (node === pinged ? PING_BONUS : 0) +
    (isObstacle || goal.quarry?.includes(monster) ? QUARRY_BONUS : 0) +
    screamPrice(context, monster) / monsterProfile(table, monster.kind).wounds +
    (nearsPerson ? ESCORT_BONUS * woundCostOf(table, teammate) : 0)
  );
}

function burstValueOf({ table, me }: Context, goal: Goal, monster: Model): number {
  const worthOf = ([model, wounds]: [Model, number]) => {
    if (!isMonster(model)) return model.id === me.id ? 0 : -wounds * woundCostOf(table, model);
    if (goal.quarry?.includes(model)) return wounds * QUARRY_BONUS;
    return budgetOf(table, model) > 0 ? SPLASH_VALUE : 0;
  };
  return sum([...chainOf(table, monster)].map(worthOf));
}

/** For a Shape, the mean over the cards that are left. */
function countOf(table: Table, monster: Model): number {
  if (!isShape(table, monster)) return 1;
  const cards = cardsLeft(table, shapeDeck(table, monster.kind));
  const mean = sum(cards.map((card) => table.content.shapes[card]?.monsters.length ?? 0)) / cards.length;
  return table.thrown.some(({ radius }) => radius === undefined) ? mean * DIVERTED_SHARE : mean;
}

function aggressionAt({ table, weights }: Context, away: number): number {
  if (away <= CLOSE_RANGE) return Math.max(weights.aggression, MIN_CLOSE_AGGRESSION);
  return exitDoorOf(table) ? weights.aggression * AGGRESSION_AFTER_EXIT : weights.aggression;
}

/** The danger from one threat to a survivor who ends its turn on a given node. */
export interface Exposure {
  readonly threat: Threat;
  /** In AP, to the node itself. */
  readonly away: number;
  /** The link that it would come in by. */
  readonly link: Link | undefined;
  /** What it will cost the group in the Horde's turn. */
  readonly danger: number;
  /** What it costs on top of that if it finds the survivor's back. */
  readonly rearDanger: number;
  readonly circles: boolean;
}

/** `delay` is the AP that the survivor's own door actions add to the monster's route, or take off it. */
export function exposureTo(
  { woundCost, weights }: Context,
  threat: Threat,
  node: GraphNode,
  delay: number,
): Exposure {
  const { distances, ap, hunts, melee, woundsLeft, count } = threat;
  const away = Math.max(1, distances.to(node) + delay);
  const link = distances.linkBack(node);
  // A shut door delays its way to the teammates too.
  const toTeammate = threat.toTeammate + Math.max(0, delay);
  const harmToTeammate = toTeammate > ap ? 0 : threat.harmToTeammate;
  const attacks = ap - away + 1;

  const share = away < toTeammate ? 1 : away === toTeammate ? 0.5 : hunts ? RETARGET_CHANCE : 0;
  if (attacks <= 0 || share === 0)
    return { threat, away, link, danger: harmToTeammate, rearDanger: 0, circles: false };
  const weight = share * woundCost * weights.riskAversion * count;
  const harm = weight * harmOf(melee, woundsLeft, attacks, false);
  const danger = Math.max(harm + (1 - share) * harmToTeammate, hunts ? harmToTeammate : 0);
  const rearDanger = weight * harmOf(melee, woundsLeft, attacks, true) - harm;
  return { threat, away, link, danger, rearDanger, circles: hunts && attacks > CIRCLING_AP };
}

/** Whether the survivor's rear squares hold only walls and teammates. */
export function isBackGuarded({ occupants }: Context, node: GraphNode, heading: Heading): boolean {
  for (const link of node.links) {
    if (arcAt(heading, link.heading) === "rear" && occupants[link.to.index]?.kind !== "survivor")
      return false;
  }
  return true;
}

export function dangerOf(
  { link, danger, rearDanger, circles }: Exposure,
  heading: Heading,
  isGuarded: boolean,
): number {
  const isBehind = link !== undefined && arcAt(heading, link.heading) === "rear";
  return isBehind || (circles && !isGuarded) ? danger + rearDanger : danger;
}

export function totalDanger(exposures: readonly Exposure[]): number {
  return exposures.reduce((total, { danger }) => total + danger, 0);
}
