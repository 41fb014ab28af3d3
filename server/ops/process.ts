import { log, logError } from "../platform/log.ts";
import { SECOND_MS } from "../platform/time/spans.ts";

/** Under the ten seconds after which Docker kills. */
const STOP_PATIENCE_MS = 8 * SECOND_MS;

/** Puts in the log all that Node or a library would print by itself. */
export function captureOutput(): void {
  const levels = { debug: "debug", log: "info", info: "info", warn: "warn", error: "error" } as const;
  for (const [method, level] of Object.entries(levels)) {
    console[method as keyof typeof levels] = (...parts) =>
      log[level](parts.map(() => "%s").join(" "), ...parts);
  }
  // Whoever reads the log may go away, and the matches must not go with them.
  process.stderr.on("error", () => {});
  process.removeAllListeners("warning");
  process.on("warning", (warning) => log.warn({ err: warning }, warning.message));
  // It has ended one piece of work, and the other matches have no part in it.
  process.on("unhandledRejection", (error) => logError(error));
  // This may have left anything half done. A new process starts clean from the store.
  process.on("uncaughtException", (error) => {
    log.fatal({ err: error }, "Crashed");
    process.exit(1);
  });
}

/** Giving up loses nothing, as whatever a player has been told of is stored. */
export function stopOnSignal(stop: () => Promise<void>): void {
  let isStopping = false;
  async function end(signal: string): Promise<void> {
    // Ctrl-C arrives twice when npm passes it on.
    if (isStopping) return;
    isStopping = true;
    log.info({ signal }, "Stopping");
    setTimeout(() => {
      log.error({ waitedMs: STOP_PATIENCE_MS }, "Gave up waiting to stop");
      process.exit(1);
    }, STOP_PATIENCE_MS);
    try {
      await stop();
      log.info("Stopped");
      process.exit(0);
    } catch (error) {
      logError(error);
      process.exit(1);
    }
  }
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, end);
}
