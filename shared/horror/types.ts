import type { Play } from "../game.ts";
import type { Content } from "./content/types.ts";
import type { GameEvent } from "./events.ts";
import type { Intent, SeatIntent } from "./intents.ts";
import type { Table } from "./table.ts";

export interface Horror {
  options: {
    /** The length of the match: how many tiles there are to draw. */
    readonly tiles: number;
  };
  /** The survivors that a seat plays, by their keys in the content. */
  lineup: string[];
  content: Content;
  table: Table;
  intent: Intent | SeatIntent;
  event: GameEvent;
}

export type HorrorPlay = Play<Horror>;
