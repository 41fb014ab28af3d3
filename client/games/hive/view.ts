import { hive } from "../../../shared/games/hive/game.ts";
import type { Hive } from "../../../shared/games/hive/types.ts";
import type { GameView } from "../../game-view.ts";
import { Lineup } from "./builder/lineup.tsx";
import { Options } from "./builder/options.tsx";
import { Board } from "./hud/board.tsx";
import { Ending } from "./hud/ending.tsx";

const view: GameView<Hive> = { game: hive, Options, Lineup, Board, Ending };

export default view;
