import type { Queue } from "../../../shared/protocol/queue.ts";

export const pigQueues: readonly Queue[] = [
  {
    id: "sprint",
    game: "pig",
    title: "Pig sprint",
    maxPlayers: 2,
    minPlayers: 2,
    withBots: 2,
    rated: true,
    turnSeconds: 30,
    options: () => ({ goal: 20 }),
  },
];
