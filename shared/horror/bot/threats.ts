import { minBy } from "../../collections.ts";
import { budgetOf, type Monster } from "../models.ts";
import { EXIT, isLaid } from "../packs.ts";
import { type Bout, boutOf, volleyOf } from "./chances.ts";
import type { Distances, Spot } from "./floor.ts";
import { frailtyOf, type Outlook } from "./outlook.ts";

/** Only the nearest few monsters are weighed, and none further off than this. */
const MOST_THREATS = 6;
const HORIZON = 11;
/** How much of a teammate's danger is left after its own turn, if that is yet to come. */
const UNANSWERED = 0.4;
const PINGED_WORTH = 1;
/** The least zeal for a monster at its elbow, and the share that is left for others once the Exit is found. */
const SELF_DEFENCE = 0.5;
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
  const first = fromBehind ? bout.losesFromBehind - bout.loses : 0;
  const wounds = first * 1.5 + bout.loses * volleyOf(bout.wins, woundsLeft, attacks).tries;
  return wounds * (1 + wounds / 4);
}

/** Nearest first. */
export function threatsOf({
  table,
  temper,
  floor,
  me,
  here,
  mates,
  yetToAct,
  monsters,
  pinged,
}: Outlook): Threat[] {
  const zealAtRange = isLaid(table, EXIT) ? temper.zeal * HOMEWARD : temper.zeal;
  const fromMe = floor.from(here);
  const away = (monster: Monster) => (floor.at(monster) === pinged ? 0 : fromMe.to(floor.at(monster)));
  return monsters
    .filter((monster) => away(monster) <= HORIZON)
    .sort((a, b) => away(a) - away(b))
    .slice(0, MOST_THREATS)
    .map((monster) => {
      const { hunts, wounds } = table.content.monsters[monster.kind];
      const spot = floor.at(monster);
      const distances = floor.from(monster);
      const ap = budgetOf(table, monster);
      const woundsLeft = wounds - monster.wounds;
      const bout = boutOf(table, me, monster);
      // Whatever its zeal, it deals with what stands next to it: that is in its way.
      const zeal = away(monster) <= 2 ? Math.max(temper.zeal, SELF_DEFENCE) : zealAtRange;
      const worth = (zeal * (0.1 + bout.loses) * ap) / 4 + (spot === pinged ? PINGED_WORTH : 0);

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
    });
}
