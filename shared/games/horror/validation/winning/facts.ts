import type { Mission } from "../../content/mission.ts";
import type { Cards } from "../../content/pack.ts";
import type { Rules } from "../../content/rules.ts";
import { type Scaled, valueFor } from "../../content/values.ts";
import type { Step } from "./closure.ts";

/** A mission and the ways of playing it that are in question. It is judged by the kindest of each. */
export interface Setting {
  /** Those that it can bring into play. */
  readonly cards: Cards;
  readonly mission: Mission;
  /** At each difficulty. */
  readonly rules: readonly Rules[];
  readonly parties: readonly number[];
  readonly length: number;
}

export const MANY = Number.POSITIVE_INFINITY;

/** Stands for the id of any card. */
export const ANY = "*";

const factOf = (kind: string) => (id: string) => `${kind} ${id}`;

/** What can come about in a match, by the id of a card or an objective. */
export const FACTS = {
  laid: factOf("laid"),
  /** A survivor that players chose gets to the room. */
  walked: factOf("walked"),
  /** Anyone does, if only a bystander who was put there. */
  stood: factOf("stood"),
  entered: factOf("entered"),
  /** The room's doors can be unlocked. */
  unlocked: factOf("unlocked"),
  searched: factOf("searched"),
  held: factOf("held"),
  /** An effect brings the monster, which a unique one answers only once. */
  summoned: factOf("summoned"),
  came: factOf("came"),
  /** The monster comes where the survivors can get at it. */
  faced: factOf("faced"),
  killed: factOf("killed"),
  /** The site is where the survivors can get to it. */
  found: factOf("found"),
  worked: factOf("worked"),
  joined: factOf("joined"),
  /** The bystander joins where the survivors can get to it. */
  rescued: factOf("rescued"),
  known: factOf("known"),
  met: factOf("met"),
  /** It is met, or another that will do in its place is. */
  settled: factOf("settled"),
  /** By its place among the mission's triggers. */
  fired: (index: number) => `fired ${index}`,
  start: "start",
  /** What comes again and again, for as long as the match lasts. */
  always: "always",
  key: "key",
  drawing: "drawing",
  exitUnlocked: "exit unlocked",
  /** An effect kills monsters, wherever they are. */
  destruction: "destruction",
  /** An effect unlocks some room's doors, or those of a room that cannot be foreseen. */
  someUnlocked: "some unlocked",
  strayUnlocked: "stray unlocked",
  /** A bystander joins in a room that cannot be foreseen. */
  strayJoined: "stray joined",
} as const;

/** A step that gives as many as there are of `source`. */
export function eachTime(source: string, gives: string, ...needs: string[]): Step {
  return { gives, needs: [source, ...needs], per: [source] };
}

export function leastFor({ parties }: Setting, value: Scaled): number {
  return Math.min(...parties.map((party) => valueFor(party, value)));
}
