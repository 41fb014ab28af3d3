import type { Ability, Content, Relic, Role } from "../content/cards.ts";
import type { Emblem } from "../content/gang.ts";

export interface Unit {
  readonly id: string;
  readonly name: string;
  /** Its player's seat. A Monster has none. */
  readonly team?: number;
  readonly role: Role | "npc" | "monster";
  readonly picks: readonly Ability[];
  /** 0 once it is dead or has left. */
  readonly hits: number;
  /** Its location. It has none before it deploys, in Reserve, or once it is gone. */
  readonly at?: number;
  /** How many it has left today. */
  readonly actions: number;
}

export interface Team {
  readonly name: string;
  readonly emblem: Emblem;
  readonly infiltrates: boolean;
  /** Hits dealt to enemies, which decide a match at the day limit. */
  readonly dealt: number;
  /** Whether it has said that it is done for today. */
  readonly passed: boolean;
  /** Why it is no longer left. */
  readonly out?: "wiped" | "resigned";
}

/** Held by a unit, or lying in a location. */
export interface RelicPlace {
  readonly holder?: string;
  readonly at?: number;
}

export interface Quake {
  readonly safe: number;
  /** The first day whose end costs a Hit. */
  readonly fromDay: number;
}

export interface Ending {
  /** A seat. There is none in a draw, or when the match is aborted. */
  readonly winner?: number;
  readonly reason: "lastTeam" | "dayLimit" | "aborted";
}

export interface Table {
  readonly content: Content;
  /** How many locations there are. They are numbered from 0. */
  readonly ring: number;
  /** 0 while the teams deploy. */
  readonly day: number;
  /** By seat. */
  readonly teams: readonly Team[];
  /** The seats, in the order drawn. */
  readonly order: readonly number[];
  /** In unit order, the dead among them. */
  readonly units: readonly Unit[];
  readonly relics: Readonly<Partial<Record<Relic, RelicPlace>>>;
  /** Whose turn it is: while deploying, and at the live pace. */
  readonly turn?: number;
  /** At the live pace, the units whose extra actions keep the turn. */
  readonly ordered: readonly string[];
  /** The last day on which one team hurt another, or 0. */
  readonly lastHurtDay: number;
  readonly quake?: Quake;
  readonly ending?: Ending;
}
