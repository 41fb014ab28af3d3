/* What the package exports. Each name here is a promise, and `docs/protocol.md` lists them. */

export { type Dice, SeededDice } from "../shared/dice.ts";
export type { Game, GameTypes, Result } from "../shared/game.ts";
export { hive } from "../shared/games/hive/game.ts";
export type { Hive } from "../shared/games/hive/types.ts";
export { horror } from "../shared/games/horror/game.ts";
export type { Horror } from "../shared/games/horror/types.ts";
export { GAMES } from "../shared/games.ts";
export { applyAll, decide, start } from "../shared/play.ts";
export {
  type Identity,
  type MatchView,
  PROTOCOL_VERSION,
  type RoomMessages,
  type TableSettings,
} from "../shared/protocol.ts";
export { type Refusal, type RefusalCode, Refused } from "../shared/refusal.ts";
export { type Client, connect } from "./client.ts";
export type { Move, Visit } from "./visit.ts";
