import type { Edge, Facing, Square } from "./geometry.ts";
import type { DoorAction } from "./intents.ts";
import type { Door, DoorState, DrawnTile, Lurker, SearchMark, Table, Thrown, Tile, Winner } from "./table.ts";

/** One side's part in a hand-to-hand attack. */
export interface MeleeRoll {
  readonly dice: readonly number[];
  readonly modifier: number;
  readonly total: number;
}

/** `ap`, where an event has it, is what the acting model paid. */
interface Events {
  survivorPlaced: { model: string; seat: number; at: Square; facing: Facing };
  /** `resigned` is the seat that had the survivor, if this is because its player left. */
  takenOver: { model: string; seat: number; resigned?: number };
  /** A survivor whose player has left, with no teammate to leave it to. */
  abandoned: { model: string };
  /** A replacement, or a bystander, who joins a match under way. */
  survivorJoined: { model: string; seat: number; at: Square; facing: Facing };
  replacementDue: { seat: number; round: number };
  /** A player who left while waiting for a replacement. */
  seatResigned: { seat: number };
  hordeSeated: { seat: number };
  hordeResigned: { seat: number };
  roundStarted: { round: number };
  turnStarted: { model: string; budget: number };
  /** The AP of each survivor. */
  phaseStarted: { budgets: Readonly<Record<string, number>> };
  /** A survivor who joined the match during the phase. */
  phaseJoined: { model: string; budget: number };
  readinessChanged: { model: string; isDone: boolean };
  /** With `isPlotting`, the Horde's player may spend Threat before the monsters act. */
  phaseEnded: { isPlotting: boolean };
  plottingEnded: Record<never, never>;
  preyChosen: { model: string; target: string; to?: Square };
  timeRanOut: { cause: NonNullable<Table["timeUp"]> };
  matchEnded: { winner: Winner };

  stepped: { model: string; to: Square; facing: Facing; ap: number };
  turned: { model: string; facing: Facing; ap: number };
  /** `model` ends on the square of `target`, who ends on its own. */
  swapped: { model: string; target: string; facing: Facing; ap: number };
  groundHeld: { model: string; on: boolean };
  escaped: { model: string };

  doorWorked: { model: string; door: Edge; action: DoorAction; state: DoorState; ap: number };
  doorAttacked: { model: string; door: Edge; dice: readonly number[]; forced: boolean; ap: number };
  /** Doors that turned out to meet a blank wall, or nothing. */
  doorsWalled: { doors: readonly Edge[] };

  tileDrawn: { model: string; tile: DrawnTile; spare: boolean };
  /** `doors` are those that the tile adds to the board. */
  tileLaid: { tile: Tile; doors: readonly Door[]; searches: readonly SearchMark[] };
  /** The die of rule 40, then any for Bioterror and for the number of Hounds. */
  encountered: { dice: readonly number[]; bioterror: boolean; monsters: readonly string[] };
  reinforced: { monsters: readonly string[] };
  /** `budget` is its AP for the Horde's turn under way, if a Shape left it some. */
  spawned: { model: string; kind: string; at: Square; facing: Facing; budget?: number };

  /** `target` is who the shot went to, which is not `aimedAt` when somebody stood in front. */
  shot: {
    model: string;
    item: string;
    aimedAt: string;
    target: string;
    dice: readonly number[];
    hitsOn: number;
    outcome: "hit" | "miss" | "jam";
    snapFire: boolean;
    ap: number;
  };
  unjamTried: {
    model: string;
    item: string;
    dice: readonly number[];
    needs: number;
    outcome: "cleared" | "stuck" | "broken";
    ap: number;
  };
  snapFireSet: { model: string; item: string; ap: number };
  snapFireLost: { model: string };

  /** With `spared`, the loser takes no wound (rules 52 and 53). */
  fought: {
    model: string;
    target: string;
    rear: boolean;
    attack: MeleeRoll;
    defence: MeleeRoll;
    spared?: true;
    ap: number;
  };
  engaged: { model: string; foe: string };
  disengaged: { model: string; foe: string };
  wounded: { model: string; wounds: number };
  /** It has no killer if it bled to death, or an effect destroyed it. */
  died: { model: string; killer?: string };
  wentDown: { model: string };
  /** It gets `healed` wounds back, or else one. */
  lifted: { model: string; target: string; healed?: number; budget: number; ap: number };

  /** A new item: in a survivor's hands at the start, or on a square. */
  itemPlaced: { item: string; kind: string; holder?: string; at?: Square; spent?: number };
  /** The item lies on the square unless `kept`. */
  searched: { model: string; at: Square; item: string; kind: string; kept: boolean; ap: number };
  pickedUp: { model: string; item: string; ap: number };
  dropped: { model: string; item: string; at: Square };
  passed: { model: string; item: string; target: string; ap: number };
  used: { model: string; item: string; healed: number; gainedAp: number; ap: number };
  /** `item` is the gun. */
  reloaded: { model: string; item: string; ammunition: string; ap: number };

  /** What it does follows as further events. */
  talentUsed: { model: string; ap: number };
  landed: { model: string; thrown: Thrown };
  shoved: { model: string; target: string; to: Square; facing: Facing };
  sprinted: { model: string; gainedAp: number };
  steadied: { model: string };
  patchedUp: { model: string; target: string; healed: number };

  shapeExposed: { model: string };
  /** The Shape leaves the board. Its card was drawn, unless the Horde's player chose it for `threat`. */
  shapeRevealed: { model: string; at: Square; card: string; threat?: number };
  dreadChanged: { by: number; cause: "round" | "shot" | "door" | "site" | "scream" | "effect" };
  /** For a step of Dread, unless the Horde's player paid for it. */
  marked: { at: Square; isBought?: true };
  markMoved: { from: Square; to: Square };
  marksCleared: Record<never, never>;
  eventTurned: { card: string };
  threatSpent: { on: "placeShape" | "jamDoor" | "cutLights"; threat: number };
  /** It has just died there. The wounds that it deals follow. */
  burst: { model: string; at: Square };
  stalkerHeard: { lurker: Lurker };
  /** The model leaves the board. */
  stalkerFell: { model: string; killer: string; lurker: Lurker };
  /** Its `spawned` follows. */
  stalkerCame: { lurker: Lurker };
  /** It had fallen, and will not rise. */
  stalkerDestroyed: { lurker: Lurker };

  screamed: { model: string };
  /** The sleeper leaves the board, and the `spawned` of what it wakes as follows. */
  woke: { model: string };

  roomEntered: { model: string; room: number };
  triggered: { trigger: string };
  /** A lot, from 1 to `among`. */
  picked: { among: number; roll: number };
  /** The monsters that an effect has just brought into a room. */
  appeared: { monsters: readonly string[]; room: number };
  said: { text: string };
  doorsSet: { doors: readonly Edge[]; state: DoorState };
  lightsSet: { rooms: readonly number[]; on: boolean };
  cachePlaced: { mark: SearchMark };
  sitePlaced: { kind: string; at: Square };
  /** `item` is what the last action used up. */
  worked: {
    model: string;
    kind: string;
    at: Square;
    progress: number;
    isDone: boolean;
    item?: string;
    ap: number;
  };
  collapsed: { room: number };
  objectiveAdded: { objective: string };
  objectiveHeld: { objective: string; rounds: number };
  objectiveMet: { objective: string };
}

export type EventOf<Type extends keyof Events> = Readonly<{ type: Type } & Events[Type]>;
export type GameEvent = { [Type in keyof Events]: EventOf<Type> }[keyof Events];

/** What each event does to the table, once its AP are paid. */
export type Changes = { [Type in keyof Events]: (table: Table, event: EventOf<Type>) => Table };

/** Types a part of `Changes` by its keys. With `satisfies`, the package's declarations would spell out each table. */
export const someChanges = <Type extends keyof Changes>(changes: Pick<Changes, Type>) => changes;
