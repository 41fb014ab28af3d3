import {
  COST_NUMBERS,
  RULE_NUMBERS,
  SWITCHES,
} from "../../../../../../shared/games/horror/house-rules/labels.ts";
import { PACKS } from "../../../../../../shared/games/horror/packs/catalogue.ts";
import { valueAt } from "../../../../../../shared/util/paths.ts";
import { capitalised } from "../../../../../../shared/util/text.ts";
import type { Label, Labels } from "./label.ts";

/** For the numbers whose names do not say enough. The others get their unit and their rule. */
const HELP: Readonly<Record<string, string>> = {
  woundsPerLostAp: "A wounded survivor slows down. A higher number is kinder.",
  reinforcementDistance: "The least steps between a spawn square and every survivor.",
  "dread.risesEvery": "The lower it is, the faster Dread gathers pace.",
  "dread.arrivalEvery": "A monster comes at each step of this much Dread.",
  "dread.eventEvery": "An event is turned at each step of this much Dread.",
  "dread.overrunAt": "The mission is lost when Dread reaches this.",
  "teeth.margin": "A higher number makes hand-to-hand safer for monsters.",
};

/** Those that house rules can change too, in the same words. A new one starts as Nightfall has it. */
function numbersUnder(prefix: string, numbers: typeof RULE_NUMBERS, starts: unknown): [string, Label][] {
  return Object.entries(numbers).map(([key, { label, rule, unit }]) => [
    `${prefix}.${key}`,
    {
      name: capitalised(label),
      help: HELP[key] ?? (unit ? `In ${unit[1] ?? `${unit[0]}s`}. See rule ${rule}.` : `See rule ${rule}.`),
      start: valueAt(starts, key.split(".")),
    },
  ]);
}

const { rules } = PACKS.nightfall;

export const RULE_LABELS: Labels = {
  ...Object.fromEntries([
    ...numbersUnder("costs", COST_NUMBERS, rules.costs),
    ...numbersUnder("rules", RULE_NUMBERS, rules),
    ...Object.entries(SWITCHES)
      .filter(([key]) => key in rules)
      .map(([key, { label, help }]) => [`rules.${key}`, { name: capitalised(label), help }]),
  ]),
  "costs.turn": { name: "Turning", help: "In AP." },
  "costs.pass": { name: "Passing an item", help: "In AP." },
  maxParty: { name: "The largest party", help: "The first tile needs a starting square for each survivor." },
  maxItems: { name: "Items that a survivor can carry" },
  maxWeapons: { name: "Weapons that a survivor can carry" },
  "rules.deck": { name: "Item deck", help: "What a search draws from, unless its mark names another." },
  forcesOn: { name: "The least roll on which a monster forces a blocked door" },
  routeCosts: { name: "Doors on a monster's route", help: "The steps that each counts as." },
  closed: { name: "A closed door" },
  blocked: { name: "A blocked door" },
  encounters: {
    name: "What a new room holds",
    help: "A die is rolled as each drawn tile is laid.",
    entry: "roll",
    other: "Monsters, or nothing",
  },
  bioterror: { name: "Bioterror", help: "A second die says what it brings." },
  "bioterror.monster": { name: "Its worst" },
  otherwise: { name: "On a lower roll" },
  counts: { name: "How many of those", help: "By a third die.", entry: "roll" },
  reinforcements: { name: "Stages", help: "Each lasts until the next takes over.", entry: "stage" },
  fromRound: { name: "From round" },
  arrivals: { name: "Arrivals", entry: "arrival" },
  rates: { name: "Monsters a round", help: "Fractions add up: 0.25 is one in four rounds.", start: 0.5 },
  "dread.monster": { name: "What Dread brings" },
  "dread.events": { name: "Event deck", entry: "event" },
};
