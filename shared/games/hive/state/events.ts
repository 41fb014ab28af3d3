import type { Form, Relic } from "../content/cards.ts";
import type { Ending, Quake, RelicPlace, Team, Unit } from "./table.ts";

interface Events {
  begun: {
    ring: number;
    order: readonly number[];
    teams: readonly Team[];
    units: readonly Unit[];
    relics: Readonly<Partial<Record<Relic, RelicPlace>>>;
  };
  /** `spent` when deploying uses up the team's actions. */
  deployed: { team: number; at: number; atRandom: boolean; spent: boolean };
  /** Without a team, it is nobody's turn: everyone may act. */
  turnGiven: { team?: number };
  passed: { team: number };
  waived: { team: number };
  /** The teams' unused actions lapse. */
  dayEnded: { day: number };
  /** Every living unit gets its action. */
  dayStarted: { day: number };
  quakeAnnounced: Quake;

  /** A unit spends an action. The events after it say what came of that. */
  acted: { unit: string; use: readonly Form[] };
  /** One location. */
  moved: { unit: string; from: number; to: number; abandoned: boolean };
  /** `hits` is what was really lost. */
  hit: { unit: string; by?: string; hits: number; cause: "attack" | "entry" | "devour" | "psyker" | "quake" };
  restored: { unit: string; by: string; hits: number };
  died: { unit: string };
  /** `keepsTurn` at the live pace. */
  ordered: { unit: string; targets: readonly string[]; keepsTurn: boolean };
  promoted: { unit: string };
  relicMoved: { relic: Relic; to: RelicPlace; from?: string; how: "taken" | "given" | "looted" | "dropped" };

  /** Whatever units it still had leave the board. */
  teamLeft: { team: number; why: NonNullable<Team["out"]> };
  matchEnded: Ending;
}

export type EventOf<Type extends keyof Events> = Readonly<{ type: Type } & Events[Type]>;
export type GameEvent = { [Type in keyof Events]: EventOf<Type> }[keyof Events];
