import type { Tasks } from "./tasks.ts";

/** Far longer than a match that is cut off for never ending. */
const TIMEOUT_MINUTES = 3;

/** Runs one task at a time. A failure is an `Error` that is worded for the author. */
export interface BotWorker {
  run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
  ): Promise<ReturnType<Tasks[Name]>>;
  /** A task that is under way never settles. */
  close(): void;
}

/** Its script is fetched with the first task. */
export function openBotWorker(): BotWorker {
  let worker: Worker | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function close() {
    clearTimeout(timer);
    if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
    worker = undefined;
  }

  return {
    close,
    run: (name, input) =>
      new Promise((resolve, reject) => {
        function fail(message: string) {
          close();
          reject(new Error(message));
        }
        worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
        worker.onmessage = ({ data }) => {
          clearTimeout(timer);
          resolve(data);
        };
        // A script that could not be fetched gives a plain event, with no message.
        worker.onerror = ({ message }) =>
          fail(
            message
              ? `The bots ran into a fault in Holdout, not in your pack: ${message}`
              : "The bots did not load. Check the connection, or reload the page: your draft is kept.",
          );
        timer = setTimeout(
          () => fail(`The bots gave no answer for ${TIMEOUT_MINUTES} minutes.`),
          TIMEOUT_MINUTES * 60_000,
        );
        worker.postMessage({ name, input });
      }),
  };
}
