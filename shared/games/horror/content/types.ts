export const MONSTER_KINDS = ["zombie", "fastZombie", "hound", "bioWeapon"] as const;
export type MonsterKind = (typeof MONSTER_KINDS)[number];

export type ItemKind =
  | "handgun"
  | "shotgun"
  | "submachineGun"
  | "rifle"
  | "knife"
  | "fireAxe"
  | "firstAidKit"
  | "bandage"
  | "adrenaline"
  | "backpack"
  | "keyCard";

export interface Profile {
  readonly name: string;
  readonly ap: number;
  /** It dies on taking this many. */
  readonly wounds: number;
  readonly dice: number;
  readonly modifier: number;
}

interface MonsterProfile extends Profile {
  /** Whether it chooses its prey and its way (rule 38), or must take the shortest route (rule 37). */
  readonly hunts: boolean;
}

export interface SurvivorProfile extends Profile {
  readonly job: string;
  /** The one way in which this survivor's numbers differ, in words. */
  readonly edge: string;
  readonly startsWith: readonly ItemKind[];
  readonly costs: Costs;
  readonly unjamsOn: number;
  readonly extraRange: number;
  readonly extraHealing: number;
}

/** The standard cost of each action, in AP. */
export const COSTS = {
  step: 1,
  rearStep: 2,
  /** On top of the step. */
  breakAway: 1,
  turn: 1,
  door: 1,
  block: 2,
  shoot: 1,
  unjam: 1,
  snapFire: 2,
  attack: 1,
  search: 1,
  pickUp: 1,
  use: 1,
  pass: 1,
};

export type Costs = Readonly<typeof COSTS>;

export interface Gun {
  readonly range: number;
  readonly hitsOn: number;
  readonly wounds: number;
}

/** An item with `gun` or `modifier` is a weapon; one with `heals` or `ap` can be used, once. */
export interface ItemCard {
  readonly name: string;
  readonly gun?: Gun;
  readonly modifier?: number;
  readonly heals?: number;
  readonly ap?: number;
  /** Slots that it adds. It takes none itself. */
  readonly slots?: number;
}

export interface TileCard {
  readonly name: string;
  /** Drawn as `parsePlan` reads it. */
  readonly plan: readonly string[];
}

/** A place for a tile, counted in tiles. The Front Hall is at 0, 0. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** A tile card as it lies on the board. */
export interface Tile {
  /** Its key in the content. */
  readonly card: string;
  readonly cell: Cell;
  /** Quarter turns clockwise, 0 to 3. */
  readonly turns: number;
}

type Encounter = { readonly monsters: readonly MonsterKind[] } | "bioterror";

/** Monsters a round, by the number of survivors that started. Fractions add up: 0.25 is one in four rounds. */
export type Rates = Readonly<Record<string, number>>;

/** What comes from one round on, until the next of these takes over. */
export interface Reinforcement {
  readonly fromRound: number;
  readonly zombies: Rates;
  readonly fastZombies?: Rates;
  readonly hounds?: Rates;
}

export interface Scenario {
  readonly name: string;
  /** What wins, in a sentence. */
  readonly goal: string;
  /** The tiles that are laid before play. The survivors start on the first. */
  readonly layout: readonly Tile[];
  /** The round that someone must live through. With one, there is no pack and no Exit. */
  readonly dawn?: number;
  /** How many seats the van is short of. With any, the players are rivals. */
  readonly seatsShort?: number;
}

export interface Content {
  readonly scenario: Scenario;
  readonly survivors: Readonly<Record<string, SurvivorProfile>>;
  readonly monsters: Readonly<Record<MonsterKind, MonsterProfile>>;
  readonly items: Readonly<Record<ItemKind, ItemCard>>;
  /** How many of each item the deck holds. */
  readonly deck: Readonly<Partial<Record<ItemKind, number>>>;
  readonly tiles: Readonly<Record<string, TileCard>>;
  /** Tiles to draw, the Crime Lab and the Exit among them. */
  readonly packSize: number;
  readonly woundsPerLostAp: number;
  readonly maxItems: number;
  readonly maxWeapons: number;
  readonly maxMonsters: number;
  readonly forcesOn: number;
  /** What a door adds to a monster's route. */
  readonly routeCosts: { readonly closed: number; readonly blocked: number };
  /** By the face of the die, from 1. */
  readonly encounters: readonly Encounter[];
  readonly bioWeaponOn: number;
  /** By the face of the die, from 1. */
  readonly hounds: readonly number[];
  readonly reinforcements: readonly Reinforcement[];
  readonly reinforcementDistance: number;
}
