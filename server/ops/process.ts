import { log, logError } from "../platform/log.ts";
import { SECOND_MS } from "../platform/time/spans.ts";

/** Under the ten seconds after which Docker kills. */
const STOP_TIMEOUT_MS = 8 * SECOND_MS;

/** Sends console output, warnings and uncaught errors to the JSON log. */
export function captureOutput(): void {
  const levels = { debug: "debug", log: "info", info: "info", warn: "warn", error: "error" } as const;
  for (const [method, level] of Object.entries(levels)) {
    console[method as keyof typeof levels] = (...parts) =>
      log[level](parts.map(() => "%s").join(" "), ...parts);
  }
  // A closed log pipe must not crash the server.
  process.stderr.on("error", () => {});
  process.removeAllListeners("warning");
  process.on("warning", (warning) => log.warn({ err: warning }, warning.message));
  // A rejection ends only its own task, so the other matches carry on.
  process.on("unhandledRejection", (error) => logError(error));
  // State may now be inconsistent, so exit. A new process starts clean from the store.
  process.on("uncaughtException", (error) => {
    log.fatal({ err: error }, "Crashed");
    process.exit(1);
  });
}

/** Exiting on the timeout loses nothing, as every acknowledged action is already stored. */
export function stopOnSignal(stop: () => Promise<void>): void {
  let isStopping = false;
  async function onSignal(signal: string): Promise<void> {
    // Ctrl-C arrives twice when npm passes it on.
    if (isStopping) return;
    isStopping = true;
    log.info({ signal }, "Stopping");
    setTimeout(() => {
      log.error({ waitedMs: STOP_TIMEOUT_MS }, "Gave up waiting to stop");
      process.exit(1);
    }, STOP_TIMEOUT_MS);
    try {
      await stop();
      log.info("Stopped");
      process.exit(0);
    } catch (error) {
      logError(error);
      process.exit(1);
    }
  }
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, onSignal);
}
