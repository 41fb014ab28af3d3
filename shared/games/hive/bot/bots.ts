import type { Bots } from "../../../engine/bot.ts";
import { hive } from "../game.ts";
import type { Hive } from "../types.ts";
import { greedy } from "./greedy.ts";
import { easy, hard, normal } from "./levels.ts";
import { sightsOf } from "./sights.ts";

export const hiveBots: Bots<Hive> = {
  game: hive,
  byName: { easy, normal, hard, greedy },
  defaultSeats: 2,
  optionsFor: (teams) => ({ teams }),
  winsOf: ({ teams, ending }) => Object.fromEntries(teams.map((_, seat) => [seat, ending?.winner === seat])),
  roundsOf: ({ day }) => day,
  tagsOf: sightsOf,
};
