import type { Queue } from "../protocol/queue.ts";
import { hiveQueues } from "./hive/game.ts";
import { horrorQueues } from "./horror/game.ts";

/** Apart from `GAMES`, so that the front page can show them without loading any rules. */
export const QUEUES: readonly Queue[] = [...horrorQueues, ...hiveQueues];
