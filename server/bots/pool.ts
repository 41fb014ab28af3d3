import { Piscina } from "piscina";
import type { Tasks } from "./worker.ts";

/** A thread that has had nothing to do for this long gives its memory back. */
const IDLE_MS = 60_000;

/** Threads for bots to think on, so that no room waits for them. None starts before it is needed. */
export class Pool {
  readonly #threads: Piscina;

  private constructor(threads: Piscina) {
    this.#threads = threads;
  }

  static async open(maxThreads: number): Promise<Pool> {
    // Imported late, so that a bundler keeps the module in a file of its own.
    const filename = (await import("./worker.ts")).default.url;
    // A thread does not inherit the means to read TypeScript.
    const execArgv = filename.endsWith(".ts") ? ["--import", new URL("tsx.mjs", import.meta.url).href] : [];
    return new Pool(new Piscina({ filename, execArgv, minThreads: 0, maxThreads, idleTimeout: IDLE_MS }));
  }

  run<Name extends keyof Tasks>(
    name: Name,
    task: Parameters<Tasks[Name]>[0],
  ): Promise<ReturnType<Tasks[Name]>> {
    return this.#threads.run({ name, task });
  }

  close(): Promise<void> {
    return this.#threads.destroy();
  }
}
