import type { Game } from "./game.ts";
import { hive } from "./games/hive/game.ts";
import { horror } from "./games/horror/game.ts";

/** Every game that can be played. Each keeps its own types to itself from here on. */
export const GAMES: readonly Game[] = [horror, hive];
