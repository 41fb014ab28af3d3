import type { Bot, Bots } from "../../../engine/bot.ts";
import { mapValues } from "../../../util/collections.ts";
import { horror } from "../game.ts";
import { joinWalks } from "../rules/survivors/walking.ts";
import type { Horror } from "../types.ts";
import { measuresOf, tagsOf } from "./statistics.ts";
import { survivorBot } from "./survivor.ts";
import { STYLES, type Style } from "./weights.ts";

export const horrorBots: Bots<Horror> = {
  game: horror,
  byName: mapValues<Style, Bot<Horror>>(STYLES, survivorBot),
  condense: joinWalks,
  defaultSeats: 3,
  optionsFor: () => ({}),
  winsOf: ({ winner }) => ({ survivors: winner === "survivors", horde: winner === "horde" }),
  roundsOf: ({ round }) => round,
  tagsOf,
  measuresOf,
};
