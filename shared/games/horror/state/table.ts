import type { Cell, Content, ItemKind, MonsterKind, Tile } from "../content/types.ts";
import type { Edge, Facing, Side, Square } from "./geometry.ts";

export interface Model extends Square {
  /** A survivor's key in the content, or a monster's kind and number: "zombie-3". */
  readonly id: string;
  readonly kind: "survivor" | MonsterKind;
  readonly facing: Facing;
  /** Wounds taken. */
  readonly wounds: number;
  /** The models that it is in hand-to-hand with. */
  readonly foes: readonly string[];
  /** The gun that its Snap Fire marker names. */
  readonly snapFire?: string;
}

/** A survivor's seat and outcome. It stays after its model has left the board. */
export interface Survivor {
  readonly id: string;
  readonly seat: number;
  readonly fate: "inside" | "escaped" | "dead";
  readonly kills: number;
  /** Rule 45: it was lost because its player resigned. */
  readonly gaveUp: boolean;
}

/** Rule 1: a player who left their survivors to a teammate. */
interface Resignation {
  readonly seat: number;
  /** How many survivors had got out by then. */
  readonly escaped: number;
}

/** Carried by `holder`, or lying `at` a square. */
export interface Item {
  /** Its kind and number: "handgun-2". */
  readonly id: string;
  readonly kind: ItemKind;
  readonly jammed: boolean;
  readonly holder?: string;
  readonly at?: Square;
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

interface Turn {
  readonly model: string;
  readonly ap: number;
  /** The survivor that a Fast Zombie or the Bio Weapon has picked for this turn. */
  readonly prey?: string;
}

/** Monsters that wait for their squares, the next one first. */
export interface Arrivals {
  /** A room's go on the tile that was laid last. */
  readonly cause: "room" | "reinforcements";
  readonly kinds: readonly MonsterKind[];
}

/** Nobody wins a match that is aborted. */
export type Winner = "survivors" | "horde" | "nobody";

export interface Table {
  readonly content: Content;
  readonly round: number;
  readonly turn?: Turn;
  readonly arrivals?: Arrivals;
  /** How many players there are, the Horde's among them. */
  readonly seats: number;
  readonly hordeSeat?: number;
  /** Whether the Horde's player has gone, so that it plays itself again. */
  readonly hordeResigned: boolean;
  readonly resignations: readonly Resignation[];
  /** In turn order. */
  readonly survivors: readonly Survivor[];
  /** Those on the board, by id. */
  readonly models: Readonly<Record<string, Model>>;
  readonly items: Readonly<Record<string, Item>>;
  /** In the order laid. */
  readonly tiles: readonly Tile[];
  /** By `edgeKey`. */
  readonly doors: Readonly<Record<string, Door>>;
  /** The marked squares that nobody has searched, by `squareKey`. */
  readonly unsearched: Readonly<Record<string, Square>>;
  readonly drawn?: DrawnTile;
  readonly packLeft: number;
  readonly deckLeft: number;
  /** The cards that have left the item deck, in order. */
  readonly itemsDrawn: readonly ItemKind[];
  /** How many monsters and items there have been, to number the next. */
  readonly monstersMade: number;
  readonly itemsMade: number;
  readonly bioWeaponSeen: boolean;
  readonly winner?: Winner;
}
