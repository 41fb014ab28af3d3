import { minBy } from "../../../util/collections.ts";
import { budgetOf, type Monster } from "../models.ts";
import { EXIT, isLaid } from "../packs.ts";
import { type Bout, boutOf, volleyOf } from "./chances.ts";
import type { Distances } from "./floor.ts";
import { frailtyOf, type Outlook } from "./outlook.ts";
import type { Spot } from "./rooms.ts";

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
