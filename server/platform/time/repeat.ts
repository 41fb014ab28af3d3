import { logError } from "../log.ts";
import type { Clock } from "./clock.ts";

export interface RepeatingTask {
  /** Resolves once any run in progress has ended. */
  stop(): Promise<void>;
}

/** Runs `task` with a delay before each run, so runs never overlap. A run may return the next delay. Failures are logged. */
export function repeat(
  clock: Clock,
  { firstMs, restMs }: { firstMs: number; restMs: number },
  task: (stopping: AbortSignal) => Promise<unknown>,
): RepeatingTask {
  const stopping = new AbortController();
  let running: Promise<unknown> | undefined;
  let cancel = schedule(firstMs);

  function schedule(ms: number): () => void {
    return clock.after(ms, async () => {
      running = task(stopping.signal).catch(logError);
      const nextMs = await running;
      if (!stopping.signal.aborted) cancel = schedule(typeof nextMs === "number" ? nextMs : restMs);
    });
  }

  return {
    async stop() {
      stopping.abort();
      cancel();
      await running;
    },
  };
}
