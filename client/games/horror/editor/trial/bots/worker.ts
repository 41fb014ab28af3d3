import "../../../../../platform/no-eval.ts";
import { TASKS, type Tasks } from "./tasks.ts";

// What a task throws reaches the page as the worker's `error` event.
addEventListener("message", ({ data }: MessageEvent<{ name: keyof Tasks; input: never }>) => {
  postMessage(TASKS[data.name](data.input));
});
