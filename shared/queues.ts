import { hiveQueues } from "./games/hive/queues.ts";
import { horrorQueues } from "./games/horror/queues.ts";
import type { Queue } from "./queue.ts";

/** Apart from `GAMES`, so that the front page can show them without loading any rules. */
export const QUEUES: readonly Queue[] = [...horrorQueues, ...hiveQueues];
