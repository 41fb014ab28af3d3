import type { Options } from "./options.ts";

export const ABILITIES = [
  "leader",
  "medic",
  "attacker",
  "fighter",
  "sniper",
  "devourer",
  "psyker",
  "charger",
  "raider",
  "healer",
  "blitzer",
] as const;
export type Ability = (typeof ABILITIES)[number];

/** An ability as it is used: simple, or doubled with a "!". */
export type Form = Ability | `${Ability}!`;

export const FORMS: readonly Form[] = ABILITIES.flatMap((ability) => [ability, `${ability}!` as const]);

export const ROLES = ["leader", "heavy", "ganger", "wyrd", "spyrer"] as const;
export type Role = (typeof ROLES)[number];

export function abilityOf(form: Form): Ability {
  return form.replace("!", "") as Ability;
}

export function isDoubled(form: Form): boolean {
  return form.endsWith("!");
}

/** What one form of an ability does to an action. The effects of stacked forms add up. */
export interface Effect {
  readonly text: string;
  /** Teammates that it can order. */
  readonly orders?: number;
  /** Hits that it restores to any unit. */
  readonly treats?: number;
  /** Hits added to every Attack. */
  readonly bonus?: number;
  /** Targets besides the first. */
  readonly moreTargets?: number;
  readonly intoAdjacent?: true;
  /** Hits that the unit pays first. */
  readonly cost?: number;
  /** Hits added to the first Attack. */
  readonly firstBonus?: number;
  readonly movesBefore?: true;
  readonly movesAfter?: true;
  /** Locations added to one Move. */
  readonly further?: number;
  /** Hits that it restores to the unit itself. */
  readonly restores?: number;
}

interface AbilityCard {
  readonly name: string;
  /** As the forum game writes it. */
  readonly short: string;
  /** Rule 20: abilities stack where they share a step. */
  readonly steps: readonly ("attack" | "move")[];
  readonly simple: Effect;
  readonly doubled?: Effect;
}

export interface RoleCard {
  readonly name: string;
  readonly hits: number;
  readonly has: Ability;
  readonly barred: readonly Ability[];
  /** An ability that it may pick, but neither double nor stack. */
  readonly onlySimple?: Ability;
  /** How many of them a team may have. */
  readonly most: number;
  readonly canBecomeLeader?: true;
}

/** Content holds these only where a house rule has changed them. */
const USUAL = { locationsPerTeam: 2, extraLocations: 1, truceDays: 1, quakeHits: 1, relicCount: 5 };

/** The numbers of the rules marked H. */
export type HouseNumber = keyof typeof USUAL | "minLocations" | "quietDaysToQuake";

export function numberOf(content: Content, key: HouseNumber): number {
  return content[key] ?? USUAL[key as keyof typeof USUAL];
}

export interface Content extends Readonly<Partial<typeof USUAL>> {
  readonly options: Options;
  readonly abilities: Readonly<Record<Ability, AbilityCard>>;
  readonly roles: Readonly<Record<Role, RoleCard>>;
  readonly gangSize: number;
  readonly spyreTeamSize: number;
  readonly maxPicks: number;
  /** Rule 14: the Hits that a unit needs for each kind of action. */
  readonly hitsFor: { readonly simple: number; readonly any: number };
  readonly restoreLimit: number;
  readonly npcHits: number;
  /** With fewer Hits than this, a Monster Devours. */
  readonly monsterAttacksFrom: number;
  readonly infiltrationDay: number;
  readonly quietDaysToQuake: number;
  readonly minLocations: number;
  /** A ring takes as many as it needs from the start of this list. */
  readonly districts: readonly string[];
  /** Their names, by the ability that each gives. */
  readonly relics: Readonly<Record<Relic, string>>;
}

export const RELICS = ["blitzer", "charger", "healer", "raider", "sniper"] as const;
export type Relic = (typeof RELICS)[number];

/** All of the content that is the same at every table. */
export const CARDS: Omit<Content, "options"> = {
  abilities: {
    leader: {
      name: "Leader",
      short: "L",
      steps: [],
      simple: { text: "Give a teammate here an extra action", orders: 1 },
      doubled: { text: "Give up to two teammates here an extra action each", orders: 2 },
    },
    medic: {
      name: "Medic",
      short: "M",
      steps: [],
      simple: { text: "Restore 1 Hit to a unit here", treats: 1 },
      doubled: { text: "Restore up to 2 Hits to a unit here", treats: 2 },
    },
    attacker: {
      name: "Attacker",
      short: "A",
      steps: ["attack"],
      simple: { text: "Attack for 1 more", bonus: 1 },
      doubled: { text: "Attack for 2 more", bonus: 2 },
    },
    fighter: {
      name: "Fighter",
      short: "F",
      steps: ["attack"],
      simple: { text: "Attack two different targets", moreTargets: 1 },
      doubled: { text: "Attack three different targets", moreTargets: 2 },
    },
    sniper: {
      name: "Sniper",
      short: "S",
      steps: ["attack"],
      simple: { text: "Attack into an adjacent location", intoAdjacent: true },
    },
    devourer: {
      name: "Devourer",
      short: "D",
      steps: ["attack"],
      simple: { text: "Attack, then restore 1 Hit to itself", restores: 1 },
      doubled: { text: "Attack, then restore up to 2 Hits to itself", restores: 2 },
    },
    psyker: {
      name: "Psyker",
      short: "P",
      steps: ["attack"],
      simple: { text: "Lose 1 Hit, then Attack for 3", cost: 1, firstBonus: 2 },
      doubled: { text: "Lose 2 Hits, then Attack for 5", cost: 2, firstBonus: 4 },
    },
    charger: {
      name: "Charger",
      short: "C",
      steps: ["move", "attack"],
      simple: { text: "Move, then Attack", movesBefore: true },
    },
    raider: {
      name: "Raider",
      short: "R",
      steps: ["attack", "move"],
      simple: { text: "Attack, then Move", movesAfter: true },
    },
    healer: {
      name: "Healer",
      short: "H",
      steps: ["move"],
      simple: { text: "Move, then restore 1 Hit to itself", restores: 1 },
      doubled: { text: "Move, then restore up to 2 Hits to itself", restores: 2 },
    },
    blitzer: {
      name: "Blitzer",
      short: "B",
      steps: ["move"],
      simple: { text: "Move 2", further: 1 },
      doubled: { text: "Move 3", further: 2 },
    },
  },
  roles: {
    leader: { name: "Leader", hits: 5, has: "leader", barred: ["devourer", "psyker"], most: 1 },
    heavy: {
      name: "Heavy",
      hits: 5,
      has: "attacker",
      barred: ["leader", "medic", "devourer", "psyker"],
      most: 1,
      canBecomeLeader: true,
    },
    ganger: {
      name: "Ganger",
      hits: 5,
      has: "fighter",
      barred: ["leader", "devourer", "psyker"],
      onlySimple: "attacker",
      most: 2,
      canBecomeLeader: true,
    },
    wyrd: { name: "Wyrd", hits: 5, has: "psyker", barred: ["leader", "sniper", "medic", "blitzer"], most: 1 },
    spyrer: { name: "Spyrer", hits: 10, has: "attacker", barred: ["leader", "medic"], most: 2 },
  },
  gangSize: 3,
  spyreTeamSize: 2,
  maxPicks: 2,
  hitsFor: { simple: 2, any: 3 },
  restoreLimit: 5,
  npcHits: 5,
  monsterAttacksFrom: 3,
  infiltrationDay: 2,
  quietDaysToQuake: 3,
  minLocations: 7,
  districts: [
    "Slag Pits",
    "Lantern Market",
    "Pump House",
    "Chapel of Rust",
    "Fungus Farm",
    "Rail Yard",
    "Sump Docks",
    "Foundry",
    "Hab Stacks",
    "Cable Forest",
    "Bone Orchard",
    "Turbine Hall",
    "Acid Falls",
    "Scrap Bazaar",
    "Signal Mast",
    "Vent Shafts",
    "Old Vault",
  ],
  relics: {
    blitzer: "Jump Pack",
    charger: "Piston Boots",
    healer: "Blood Pump",
    raider: "Smoke Cloak",
    sniper: "Long Lens",
  },
};
