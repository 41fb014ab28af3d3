import { minBy } from "../../../util/collections.ts";
import { exitDoorOf } from "../state/layout.ts";
import { budgetOf, monsterProfile } from "../state/models.ts";
import type { Model } from "../state/table.ts";
import { type Context, woundCostOf } from "./context.ts";
import { arcAt, type DistanceMap, type GraphNode, type Heading, type Link } from "./graph.ts";
import { attackSeries, type MeleeOdds, meleeOddsOf } from "./odds.ts";

/** Only the nearest few monsters are weighed, and none further off than this. */
const MAX_THREATS = 6;
const MAX_THREAT_DISTANCE = 11;
/** How much of a teammate's danger is left after its own turn, if that is yet to come. */
const DANGER_LEFT_AFTER_TURN = 0.4;
const PING_BONUS = 1;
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
  /** Against the survivor whose turn it is. */
  readonly melee: MeleeOdds;
  /** The value of each wound dealt to it. */
  readonly value: number;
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
  const surprise = fromBehind ? (melee.losesFromBehind - melee.loses) * REAR_ATTACK_FACTOR : 0;
  const wounds = surprise + melee.loses * attackSeries(melee.wins, woundsLeft, attacks).tries;
  return wounds * (1 + wounds / 4);
}

/** Nearest first, and before them any that was pinged. */
export function threatsOf(context: Context): Threat[] {
  const { graph, here, monsters, pinged } = context;
  const fromMe = graph.from(here);
  return monsters
    .map((monster) => ({ monster, away: graph.at(monster) === pinged ? 0 : fromMe.to(graph.at(monster)) }))
    .filter(({ away }) => away <= MAX_THREAT_DISTANCE)
    .sort((a, b) => a.away - b.away)
    .slice(0, MAX_THREATS)
    .map(({ monster, away }) => threatOf(context, monster, away));
}

function threatOf(context: Context, monster: Model, away: number): Threat {
  const { table, weights, graph, me, teammates, yetToAct, pinged } = context;
  const { hunts, wounds } = monsterProfile(table, monster.kind);
  const node = graph.at(monster);
  const distances = graph.from(node);
  const ap = budgetOf(table, monster);
  const woundsLeft = wounds - monster.wounds;
  const melee = meleeOddsOf(table, me, monster);
  // The faster it is, and the likelier to wound, the more its death is worth.
  const value =
    (aggressionAt(context, away) * (0.1 + melee.loses) * ap) / 4 + (node === pinged ? PING_BONUS : 0);

  const teammate = minBy(teammates, (each) => distances.to(graph.at(each)));
  const toTeammate = teammate ? distances.to(graph.at(teammate)) : Number.POSITIVE_INFINITY;
  const harmToTeammate =
    teammate && toTeammate <= ap
      ? harmOf(meleeOddsOf(table, teammate, monster), woundsLeft, ap - toTeammate + 1, false) *
        woundCostOf(table, teammate) *
        (yetToAct.includes(teammate) ? DANGER_LEFT_AFTER_TURN : 1) *
        weights.riskAversion
      : 0;
  return { monster, node, distances, ap, hunts, woundsLeft, melee, value, toTeammate, harmToTeammate };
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
  const { distances, ap, hunts, melee, woundsLeft } = threat;
  const away = Math.max(1, distances.to(node) + delay);
  const link = distances.linkBack(node);
  // A shut door delays its way to the teammates too.
  const toTeammate = threat.toTeammate + Math.max(0, delay);
  const harmToTeammate = toTeammate > ap ? 0 : threat.harmToTeammate;
  const attacks = ap - away + 1;

  const share = away < toTeammate ? 1 : away === toTeammate ? 0.5 : hunts ? RETARGET_CHANCE : 0;
  if (attacks <= 0 || share === 0)
    return { threat, away, link, danger: harmToTeammate, rearDanger: 0, circles: false };
  const weight = share * woundCost * weights.riskAversion;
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
