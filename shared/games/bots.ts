import type { Bots } from "../engine/bot.ts";
import { hiveBots } from "./hive/bot/bots.ts";
import { horrorBots } from "./horror/bot/bots.ts";

/** Apart from `GAMES`, so that only those who think for a bot load its code. */
export const BOTS = [horrorBots, hiveBots] as unknown as readonly Bots[];
