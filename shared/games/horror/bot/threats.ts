import { minBy } from "../../../util/collections.ts";
import { budgetOf, type Monster } from "../state/models.ts";
import { EXIT, isLaid } from "../state/packs.ts";
import { frailtyOf, type Outlook } from "./context.ts";
import { arcAt, type Distances, type Heading, type Link, type Spot } from "./graph.ts";
import { type Bout, boutOf, volleyOf } from "./odds.ts";

/** Only the nearest few monsters are weighed, and none further off than this. */
const MOST_THREATS = 6;
const HORIZON = 11;
/** How much of a teammate's danger is left after its own turn, if that is yet to come. */
const UNANSWERED = 0.4;
const PINGED_WORTH = 1;
/** How much more it minds a blow from behind than the odds say. */
const DREAD = 1.5;
/** A monster this near is in its way, and gets at least this much zeal. */
const ELBOW = 2;
const SELF_DEFENCE = 0.5;
/** The share of its zeal that is left for the others once the Exit is found. */
const HOMEWARD = 0.4;

export interface Threat {
  readonly monster: Monster;
  readonly spot: Spot;
  readonly distances: Distances;
  readonly ap: number;
  readonly hunts: boolean;
  readonly woundsLeft: number;
  /** Against the survivor whose turn it is. */
  readonly bout: Bout;
  /** Of each wound dealt to it. */
  readonly worth: number;
  /** How far it has to the nearest teammate, and the harm it would do there. */
  readonly toMate: number;
  readonly harmToMate: number;
}

/** The cost of a monster's attacks, which stop when it dies. Several wounds at once are worse than singly. */
export function harmOf(bout: Bout, woundsLeft: number, attacks: number, fromBehind: boolean): number {
  if (attacks <= 0) return 0;
  const surprise = fromBehind ? (bout.losesFromBehind - bout.loses) * DREAD : 0;
  const wounds = surprise + bout.loses * volleyOf(bout.wins, woundsLeft, attacks).tries;
  return wounds * (1 + wounds / 4);
}

/** Nearest first, and before them any that was pinged. */
export function threatsOf(outlook: Outlook): Threat[] {
  const { floor, here, monsters, pinged } = outlook;
  const fromMe = floor.from(here);
  return monsters
    .map((monster) => ({ monster, away: floor.at(monster) === pinged ? 0 : fromMe.to(floor.at(monster)) }))
    .filter(({ away }) => away <= HORIZON)
    .sort((a, b) => a.away - b.away)
    .slice(0, MOST_THREATS)
    .map(({ monster, away }) => threatOf(outlook, monster, away));
}

function threatOf(outlook: Outlook, monster: Monster, away: number): Threat {
  const { table, temper, floor, me, mates, yetToAct, pinged } = outlook;
  const { hunts, wounds } = table.content.monsters[monster.kind];
  const spot = floor.at(monster);
  const distances = floor.from(spot);
  const ap = budgetOf(table, monster);
  const woundsLeft = wounds - monster.wounds;
  const bout = boutOf(table, me, monster);
  // The faster it is, and the likelier to wound, the more its death is worth.
  const worth = (zealAt(outlook, away) * (0.1 + bout.loses) * ap) / 4 + (spot === pinged ? PINGED_WORTH : 0);

  const mate = minBy(mates, (each) => distances.to(floor.at(each)));
  const toMate = mate ? distances.to(floor.at(mate)) : Number.POSITIVE_INFINITY;
  const harmToMate =
    mate && toMate <= ap
      ? harmOf(boutOf(table, mate, monster), woundsLeft, ap - toMate + 1, false) *
        frailtyOf(table, mate) *
        (yetToAct.includes(mate) ? UNANSWERED : 1) *
        temper.caution
      : 0;
  return { monster, spot, distances, ap, hunts, woundsLeft, bout, worth, toMate, harmToMate };
}

function zealAt({ table, temper }: Outlook, away: number): number {
  if (away <= ELBOW) return Math.max(temper.zeal, SELF_DEFENCE);
  return isLaid(table, EXIT) ? temper.zeal * HOMEWARD : temper.zeal;
}

/** A hunter needs about this many AP to get round to a back. */
const CIRCLING = 2;
/** How often a hunter passes over a nearer teammate. */
const WHIM = 0.3;

/** How a threat bears on a survivor who ends its turn on some spot. */
export interface Approach {
  readonly threat: Threat;
  /** In AP, to the spot itself. */
  readonly away: number;
  /** The link that it would come in by. */
  readonly link: Link | undefined;
  /** What it will cost the group in the Horde's turn. */
  readonly danger: number;
  /** What it costs on top of that if it finds the survivor's back. */
  readonly backstab: number;
  readonly circles: boolean;
}

/** `delay` is what the survivor's own work on doors adds to the monster's way, or takes off it. */
export function approachOf(
  { frailty, temper }: Outlook,
  threat: Threat,
  spot: Spot,
  delay: number,
): Approach {
  const { distances, ap, hunts, bout, woundsLeft } = threat;
  const away = Math.max(1, distances.to(spot) + delay);
  const link = distances.linkBack(spot);
  // A door that is shut on it keeps it from the teammates too.
  const toMate = threat.toMate + Math.max(0, delay);
  const harmToMate = toMate > ap ? 0 : threat.harmToMate;
  const attacks = ap - away + 1;

  const share = away < toMate ? 1 : away === toMate ? 0.5 : hunts ? WHIM : 0;
  if (attacks <= 0 || share === 0)
    return { threat, away, link, danger: harmToMate, backstab: 0, circles: false };
  const weight = share * frailty * temper.caution;
  const harm = weight * harmOf(bout, woundsLeft, attacks, false);
  const danger = Math.max(harm + (1 - share) * harmToMate, hunts ? harmToMate : 0);
  const backstab = weight * harmOf(bout, woundsLeft, attacks, true) - harm;
  return { threat, away, link, danger, backstab, circles: hunts && attacks > CIRCLING };
}

/** Whether there are only walls and teammates behind a survivor that stands so. */
export function isBackGuarded({ occupants }: Outlook, spot: Spot, heading: Heading): boolean {
  for (const link of spot.links) {
    if (arcAt(heading, link.heading) === "rear" && occupants[link.to.index]?.kind !== "survivor")
      return false;
  }
  return true;
}

export function dangerOf(
  { link, danger, backstab, circles }: Approach,
  heading: Heading,
  isGuarded: boolean,
): number {
  const isBehind = link !== undefined && arcAt(heading, link.heading) === "rear";
  return isBehind || (circles && !isGuarded) ? danger + backstab : danger;
}

export function totalDanger(approaches: readonly Approach[]): number {
  let total = 0;
  for (const { danger } of approaches) total += danger;
  return total;
}
