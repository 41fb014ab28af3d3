import type { Play } from "../../engine/game.ts";
import type { Content } from "./content/types.ts";
import type { GameEvent } from "./events.ts";
import type { HordeIntent, Intent, SeatIntent } from "./intents.ts";
import type { Options } from "./options.ts";
import type { Table } from "./table.ts";

export interface Horror {
  options: Options;
  /** The survivors that a seat plays, by their keys in the content, or else only "horde". */
  lineup: string[];
  content: Content;
  table: Table;
  intent: Intent | HordeIntent | SeatIntent;
  event: GameEvent;
}

export type HorrorPlay = Play<Horror>;
