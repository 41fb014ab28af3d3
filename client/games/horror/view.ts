import { horror } from "../../../shared/games/horror/game.ts";
import type { Horror } from "../../../shared/games/horror/types.ts";
import type { GameView } from "../../game-view.ts";
import { Board } from "./hud/board.tsx";
import { Ending } from "./hud/ending.tsx";
import { Lineup } from "./hud/lineup.tsx";
import { Options } from "./hud/options.tsx";

const view: GameView<Horror> = { game: horror, Options, Lineup, Board, Ending };

export default view;
