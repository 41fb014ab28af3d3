import type { Feature } from "../../services.ts";
import { logError } from "../log.ts";
import type { Clock } from "./clock.ts";

/** Runs `task` again and again, with a rest before each run. A run may return its own rest. One that fails is logged. */
export function repeat(
  clock: Clock,
  { firstMs, restMs }: { firstMs: number; restMs: number },
  task: (stopping: AbortSignal) => Promise<unknown>,
): Feature {
  const stopping = new AbortController();
  let running: Promise<unknown> | undefined;
  let cancel = rest(firstMs);

  function rest(ms: number): () => void {
    return clock.after(ms, async () => {
      running = task(stopping.signal).catch(logError);
      const asked = await running;
      if (!stopping.signal.aborted) cancel = rest(typeof asked === "number" ? asked : restMs);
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
