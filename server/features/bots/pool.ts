import { Piscina } from "piscina";
import { BOT_THREAD } from "../../platform/paths.ts";
import { MINUTE_MS } from "../../platform/time/spans.ts";
import type { Tasks } from "./worker.ts";

/** A thread that has had nothing to do for this long gives its memory back. */
const IDLE_MS = 15 * MINUTE_MS;

/** Threads for bots to think on, so that no room waits for them. None starts before it is needed. */
export class Pool {
  readonly size: number;
  readonly #threads: Piscina;

  constructor(maxThreads: number) {
    this.size = maxThreads;
    this.#threads = new Piscina({ ...BOT_THREAD, minThreads: 0, maxThreads, idleTimeout: IDLE_MS });
  }

  run<Name extends keyof Tasks>(
    name: Name,
    task: Parameters<Tasks[Name]>[0],
  ): Promise<ReturnType<Tasks[Name]>> {
    return this.#threads.run({ name, task });
  }

  /** Starts a thread ahead of need, as that takes longer than a move. If it fails, so will the move, and say why. */
  wake(): void {
    if (this.#threads.threads.length === 0) this.run("wake", undefined).catch(() => {});
  }

  close(): Promise<void> {
    return this.#threads.destroy();
  }
}
