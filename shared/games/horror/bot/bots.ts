import type { Bots } from "../../../engine/bot.ts";
import { horror } from "../game.ts";
import type { Horror } from "../types.ts";
import { sightsOf } from "./sights.ts";
import { survivorBot } from "./survivor.ts";
import { CAREFUL, RUSHING, WAITING } from "./tempers.ts";

export const horrorBots: Bots<Horror> = {
  game: horror,
  byName: { normal: survivorBot(CAREFUL), waiter: survivorBot(WAITING), rusher: survivorBot(RUSHING) },
  defaultSeats: 3,
  optionsFor: () => ({}),
  winsOf: ({ winner }) => ({ survivors: winner === "survivors", horde: winner === "horde" }),
  roundsOf: ({ round }) => round,
  tagsOf: sightsOf,
};
