import type { Queue } from "../../protocol/queue.ts";

/** Not in `game.ts`, so that the home page can import them without the rules. */
export const horrorQueues: readonly Queue[] = [
  {
    id: "co-op",
    game: "horror",
    title: "Survival Horror co-op",
    maxPlayers: 4,
    minPlayers: 2,
    withBots: 3,
    rated: false,
    turnSeconds: 120,
    options: () => ({}),
  },
  {
    id: "versus",
    game: "horror",
    title: "Survival Horror versus",
    maxPlayers: 2,
    minPlayers: 2,
    withBots: 2,
    rated: false,
    turnSeconds: 120,
    options: () => ({ hordeSeat: true }),
    lineups: [["horde"], ["mara", "ines", "teo"]],
  },
];
