import type { Queue } from "../../protocol/queue.ts";

/** Not in `game.ts`, so that the home page can import them without the rules. */
export const hiveQueues: readonly Queue[] = [
  {
    id: "duel",
    game: "hive",
    title: "Hinterhive duel",
    maxPlayers: 2,
    minPlayers: 2,
    withBots: 2,
    rated: true,
    turnSeconds: 60,
    options: (teams) => ({ teams }),
  },
  {
    id: "free-for-all",
    game: "hive",
    title: "Hinterhive free-for-all",
    maxPlayers: 4,
    minPlayers: 3,
    withBots: 4,
    rated: true,
    turnSeconds: 60,
    options: (teams) => ({ teams }),
  },
];
