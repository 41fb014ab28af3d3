import type { Game } from "../engine/game.ts";
import { hive } from "./hive/game.ts";
import { horror } from "./horror/game.ts";

/** Every game that can be played. Each keeps its own types to itself from here on. */
export const GAMES: readonly Game[] = [horror, hive];
