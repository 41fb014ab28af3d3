import type { Bots } from "../../bot.ts";
import { horror } from "../game.ts";
import type { Horror } from "../types.ts";

export const horrorBots: Bots<Horror> = {
  game: horror,
  byName: { normal: ({ table }) => [horror.timeout(table)] },
  usualSeats: 3,
  optionsFor: () => ({}),
  winsOf: ({ winner }) => ({ survivors: winner === "survivors", horde: winner === "horde" }),
  roundsOf: ({ round }) => round,
  sightsOf: () => [],
};
