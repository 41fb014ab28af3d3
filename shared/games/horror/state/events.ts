import type { ItemKind, MonsterKind, Tile } from "../content/types.ts";
import type { Edge, Facing, Square } from "./geometry.ts";
import type { DoorAction } from "./intents.ts";
import type { Door, DoorState, DrawnTile, Winner } from "./table.ts";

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
  hordeSeated: { seat: number };
  hordeResigned: { seat: number };
  roundStarted: { round: number };
  turnStarted: { model: string; budget: number };
  preyChosen: { model: string; target: string };
  matchEnded: { winner: Winner };

  stepped: { model: string; to: Square; facing: Facing; ap: number };
  turned: { model: string; facing: Facing; ap: number };
  escaped: { model: string };

  doorWorked: { model: string; door: Edge; action: DoorAction; state: DoorState; ap: number };
  doorAttacked: { model: string; door: Edge; dice: readonly number[]; forced: boolean; ap: number };
  /** Doors that turned out to meet a blank wall, or nothing. */
  doorsWalled: { doors: readonly Edge[] };

  tileDrawn: { model: string; tile: DrawnTile; spare: boolean };
  /** `doors` are those that the tile adds to the board. */
  tileLaid: { tile: Tile; doors: readonly Door[]; searches: readonly Square[] };
  /** The die of rule 40, then any for Bioterror and for the number of Hounds. */
  encountered: { dice: readonly number[]; bioterror: boolean; monsters: readonly MonsterKind[] };
  reinforced: { monsters: readonly MonsterKind[] };
  spawned: { model: string; kind: MonsterKind; at: Square; facing: Facing };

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

  fought: { model: string; target: string; rear: boolean; attack: MeleeRoll; defence: MeleeRoll; ap: number };
  engaged: { model: string; foe: string };
  disengaged: { model: string; foe: string };
  wounded: { model: string; wounds: number };
  died: { model: string; killer: string };

  /** A new item: in a survivor's hands at the start, or on a square. */
  itemPlaced: { item: string; kind: ItemKind; holder?: string; at?: Square };
  /** The item lies on the square unless `kept`. */
  searched: { model: string; at: Square; item: string; kind: ItemKind; kept: boolean; ap: number };
  pickedUp: { model: string; item: string; ap: number };
  dropped: { model: string; item: string; at: Square };
  passed: { model: string; item: string; target: string; ap: number };
  used: { model: string; item: string; healed: number; gainedAp: number; ap: number };
}

export type EventOf<Type extends keyof Events> = Readonly<{ type: Type } & Events[Type]>;
export type GameEvent = { [Type in keyof Events]: EventOf<Type> }[keyof Events];
