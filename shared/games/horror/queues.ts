import type { Queue } from "../../protocol/queue.ts";

/** What the pages and the queues start. A program that names no mission gets the validator's default instead. */
export const FIRST_OFFERED = { scenario: "nightfall" };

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
    options: () => FIRST_OFFERED,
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
    options: () => ({ ...FIRST_OFFERED, hordeSeat: true }),
    lineups: [["horde"], ["mara", "ines", "teo"]],
  },
];
