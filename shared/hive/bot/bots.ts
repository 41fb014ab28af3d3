import type { Bot, Bots } from "../../bot.ts";
import { hive } from "../game.ts";
import type { Hive } from "../types.ts";

const first: Bot<Hive> = ({ table, seat }) => hive.legalIntents(table, seat).slice(0, 1);

export const hiveBots: Bots<Hive> = {
  game: hive,
  byName: { easy: first, normal: first, hard: first },
  usualSeats: 2,
  optionsFor: (teams) => ({ teams }),
  winsOf: ({ teams, ending }) => Object.fromEntries(teams.map((_, seat) => [seat, ending?.winner === seat])),
  roundsOf: ({ day }) => day,
  sightsOf: () => [],
};
