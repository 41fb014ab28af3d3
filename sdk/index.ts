/* What the package exports. Each name here is a promise, and `docs/protocol.md` lists them. */

export { type Dice, SeededDice } from "../shared/engine/dice.ts";
export type { Game, GameTypes, Result } from "../shared/engine/game.ts";
export { applyAll, decide, start } from "../shared/engine/play.ts";
export { type Refusal, type RefusalCode, Refused } from "../shared/engine/refusal.ts";
export { hive } from "../shared/games/hive/game.ts";
export type { Hive } from "../shared/games/hive/types.ts";
export { horror } from "../shared/games/horror/game.ts";
export type { Horror } from "../shared/games/horror/types.ts";
export { GAMES } from "../shared/games/registry.ts";
export {
  type Identity,
  type MatchView,
  PROTOCOL_VERSION,
  type RoomMessages,
  type TableSettings,
} from "../shared/protocol/match.ts";
export { type Client, connect } from "./client.ts";
export type { Move, Visit } from "./visit.ts";
