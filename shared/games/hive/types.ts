import type { Play } from "../../engine/game.ts";
import type { Content } from "./content.ts";
import type { GameEvent } from "./events.ts";
import type { Gang } from "./gang.ts";
import type { Intent } from "./intents.ts";
import type { Options } from "./options.ts";
import type { Table } from "./table.ts";

export interface Hive {
  options: Options;
  lineup: Gang;
  content: Content;
  table: Table;
  intent: Intent;
  event: GameEvent;
}

export type HivePlay = Play<Hive>;
