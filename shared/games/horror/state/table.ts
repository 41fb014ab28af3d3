import type { Content } from "../content/content.ts";
import type { Cell } from "../content/mission.ts";
import type { Edge, Facing, Side, Square } from "./geometry.ts";

export interface Model extends Square {
  /** A survivor's key in the content, or a monster's kind and number: "zombie-3". */
  readonly id: string;
  /** "survivor", or a monster's key in the content. */
  readonly kind: string;
  readonly facing: Facing;
  /** Wounds taken. */
  readonly wounds: number;
  /** The models that it is in hand-to-hand with. */
  readonly foes: readonly string[];
  /** The gun that its Snap Fire marker names. */
  readonly snapFire?: string;
  /** Rule 47: no teammate may change places with it. */
  readonly holdsGround?: boolean;
  /** Rule 53: the round in which it went down, while it is down. */
  readonly fellIn?: number;
  /** Rule 55: the round in which its next shot is a steady one. */
  readonly steadyIn?: number;
  /** Rule 49: a Shape that light has fallen on, and that is about to be revealed. */
  readonly isExposed?: boolean;
  /** Rule 49: the AP that a Shape left it for its first turn. */
  readonly budget?: number;
}

/** A survivor's seat and outcome. It stays after its model has left the board. */
export interface Survivor {
  readonly id: string;
  readonly seat: number;
  readonly fate: "inside" | "escaped" | "dead";
  readonly kills: number;
  /** Rule 45: it was lost because its player resigned. */
  readonly gaveUp: boolean;
  /** The round in which it joined, unless it began the match. */
  readonly joinedIn?: number;
  readonly wasLifted?: boolean;
  /** The round in which it last used its talent. */
  readonly talentUsedIn?: number;
}

/** Rule 1: a player who left their survivors to a teammate. */
interface Resignation {
  readonly seat: number;
  /** How many survivors had got out by then. */
  readonly escaped: number;
}

/** Rule 53: a seat that gets a new survivor as that round begins. */
interface Replacement {
  readonly seat: number;
  readonly round: number;
}

/** Carried by `holder`, or lying `at` a square. */
export interface Item {
  /** Its kind and number: "handgun-2". */
  readonly id: string;
  readonly kind: string;
  readonly jammed: boolean;
  /** Rule 51: the shots that it has fired since it was last full. */
  readonly spent?: number;
  readonly holder?: string;
  readonly at?: Square;
}

/** A tile card as it lies on the board. */
export interface Tile {
  /** Its key in the content. */
  readonly card: string;
  readonly cell: Cell;
  /** Quarter turns clockwise, 0 to 3. */
  readonly turns: number;
  /** Rule 57: it is solid rubble. */
  readonly isCollapsed?: boolean;
}

export type DoorState = "open" | "closed" | "blocked" | "locked";

export interface Door extends Edge {
  readonly state: DoorState;
}

/** A tile that waits for its player to turn and lay it. */
export interface DrawnTile {
  readonly card: string;
  readonly cell: Cell;
  /** The side of the cell where the opened door is. */
  readonly entry: Side;
}

export interface SearchMark extends Square {
  /** What it draws from, if not the rules' own deck. */
  readonly deck?: string;
}

/** A card that has left a deck. */
interface Draw {
  readonly deck: string;
  readonly card: string;
}

/** The one model that acts: a monster, or a survivor unless they act together. */
interface Turn {
  readonly model: string;
  readonly ap: number;
  /** The survivor that the monster has picked for this turn. */
  readonly prey?: string;
  /** Rule 56: the square that the Horde's player has sent it to. */
  readonly to?: Square;
}

/** Rule 46: one survivor's part in the phase. */
interface Activity {
  readonly ap: number;
  readonly isDone: boolean;
}

/** Monsters that wait for their squares, the next one first. */
export interface Arrivals {
  /** A room's go on the tile that was laid last. */
  readonly cause: "room" | "reinforcements";
  readonly kinds: readonly string[];
}

/** Rule 54: a stalker that has been heard, or has fallen, and stands up here as `round` begins. */
export interface Lurker extends Square {
  readonly kind: string;
  readonly round: number;
  readonly hasFallen: boolean;
}

/** Rule 55: a flare or a noise, which lasts to the end of round `until`. */
export interface Thrown extends Square {
  readonly until: number;
  /** Of a flare's light. A noise has none. */
  readonly radius?: number;
}

export interface Site extends Square {
  readonly kind: string;
  /** How many actions have been spent on it. */
  readonly progress: number;
}

type Counts = Readonly<Record<string, number>>;

/** Nobody wins a match that is aborted. */
export type Winner = "survivors" | "horde" | "nobody";

export interface Table {
  readonly content: Content;
  readonly round: number;
  readonly turn?: Turn;
  /** Rule 46: the survivors that act together, by id. It is empty outside their phase. */
  readonly phase: Readonly<Record<string, Activity>>;
  /** Between the survivors and the first monster: its player may spend Threat (rule 56), and then they are due. */
  readonly hordeTurn?: "plotting" | "due";
  readonly arrivals?: Arrivals;
  /** How many players there are, the Horde's among them. */
  readonly seats: number;
  readonly hordeSeat?: number;
  /** Whether the Horde's player has gone, so that it plays itself again. */
  readonly hordeResigned: boolean;
  readonly resignations: readonly Resignation[];
  /** In turn order. */
  readonly survivors: readonly Survivor[];
  readonly replacements: readonly Replacement[];
  /** Those on the board, by id. */
  readonly models: Readonly<Record<string, Model>>;
  readonly items: Readonly<Record<string, Item>>;
  /** In the order laid. A room's number is its place here. */
  readonly tiles: readonly Tile[];
  /** By `edgeKey`. */
  readonly doors: Readonly<Record<string, Door>>;
  /** The marked squares that nobody has searched, by `squareKey`. */
  readonly unsearched: Readonly<Record<string, SearchMark>>;
  /** With the survivor who is to lay it. */
  readonly drawn?: DrawnTile & { readonly model: string };
  readonly packLeft: number;
  /** In order. */
  readonly draws: readonly Draw[];
  /** How many monsters and items there have been, to number the next. */
  readonly monstersMade: number;
  readonly itemsMade: number;
  /** The kinds of unique monster that have come or been heard. */
  readonly seen: readonly string[];

  readonly dread: number;
  /** The highest that Dread has been. Its steps go by this, so that none is passed twice. */
  readonly dreadPeak: number;
  /** Rule 50: where Shapes come in as the round ends, and how many of Dread's steps have been marked. */
  readonly marks: readonly Square[];
  readonly marksMade: number;
  readonly threatSpent: number;
  readonly litRooms: readonly number[];
  readonly thrown: readonly Thrown[];
  readonly lurkers: readonly Lurker[];

  /** By `squareKey`. */
  readonly sites: Readonly<Record<string, Site>>;
  /** The round in which each objective was met, and in which each hidden one was brought in. */
  readonly met: Counts;
  readonly added: Counts;
  /** Rounds by objective, monsters by kind, finished sites by kind, and firings by trigger. */
  readonly held: Counts;
  readonly slain: Counts;
  readonly worked: Counts;
  readonly fired: Counts;
  /** The rooms that a survivor has been in, of those that a trigger watches. */
  readonly entered: readonly number[];
  readonly timeUp?: "overrun" | "late";
  readonly winner?: Winner;
}
