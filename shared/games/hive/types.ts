import type { Play } from "../../engine/game.ts";
import type { Content } from "./content/cards.ts";
import type { Gang } from "./content/gang.ts";
import type { Options } from "./content/options.ts";
import type { GameEvent } from "./state/events.ts";
import type { Intent } from "./state/intents.ts";
import type { Table } from "./state/table.ts";

export interface Hive {
  options: Options;
  lineup: Gang;
  content: Content;
  table: Table;
  intent: Intent;
  event: GameEvent;
}

export type HivePlay = Play<Hive>;
