import type { Queue } from "../protocol/queue.ts";
import { hiveQueues } from "./hive/queues.ts";
import { horrorQueues } from "./horror/queues.ts";

/** Apart from `GAMES`, so that the front page can show them without loading any rules. */
export const QUEUES: readonly Queue[] = [...horrorQueues, ...hiveQueues];
