import { signal } from "@preact/signals";
import { DEFAULT_BOT_LEVEL } from "../../../../../../shared/engine/bot.ts";
import type { SimulationSpec } from "../../../../../../shared/engine/simulation/trial.ts";
import type { Content } from "../../../../../../shared/games/horror/content/content.ts";
import type { Pack } from "../../../../../../shared/games/horror/content/pack.ts";
import type { DifficultyId } from "../../../../../../shared/games/horror/content/rules.ts";
import type { BotWorker } from "./bot-worker.ts";
import type { MatchReport } from "./report.ts";

export const MATCHES = 100;

/** A match that never ends is slow to play out, so a run gives up at this many, if they are most of its matches. */
const MAX_ENDLESS = 3;

export interface RunPlan {
  readonly pack: Pack;
  /** The pack, narrowed to this mission and difficulty. */
  readonly content: Content;
  readonly mission: string;
  readonly difficulty: DifficultyId;
  readonly survivors: number;
  readonly seed: number;
}

type Status =
  | { readonly type: "running" | "stopped" }
  | { readonly type: "done"; readonly seconds: number }
  | { readonly type: "failed"; readonly message: string };

function specOf({ pack, mission, difficulty, survivors, seed }: RunPlan): SimulationSpec {
  return {
    game: "horror",
    pack,
    seed: String(seed),
    seats: survivors,
    options: { scenario: mission, difficulty },
    bots: [DEFAULT_BOT_LEVEL],
    lineups: [],
  };
}

/** Bots' matches of one mission, shared among some workers. It starts at once, and closes them as it ends. */
export class Run {
  readonly plan: RunPlan;
  readonly #workers: readonly BotWorker[];
  #nextMatch = 0;

  /** In the order in which they ended. */
  readonly reports = signal<readonly MatchReport[]>([]);
  readonly status = signal<Status>({ type: "running" });

  constructor(plan: RunPlan, workers: readonly BotWorker[]) {
    this.plan = plan;
    this.#workers = workers;
    const startedAt = performance.now();
    Promise.all(workers.map((worker) => this.#keepBusy(worker))).then(
      () => this.#end({ type: "done", seconds: (performance.now() - startedAt) / 1000 }),
      ({ message }: Error) => this.#end({ type: "failed", message }),
    );
  }

  get isRunning(): boolean {
    return this.status.value.type === "running";
  }

  stop(): void {
    this.#end({ type: "stopped" });
  }

  async #keepBusy(worker: BotWorker): Promise<void> {
    while (this.isRunning && this.#nextMatch < MATCHES) {
      const report = await worker.run("simulate", { spec: specOf(this.plan), match: this.#nextMatch++ });
      const reports = [...this.reports.peek(), report];
      this.reports.value = reports;
      const endless = reports.filter(({ result }) => !result.finished).length;
      if (endless >= MAX_ENDLESS && 2 * endless > reports.length)
        throw new Error("Most matches never ended, so the bots have given up.");
    }
  }

  #end(status: Status): void {
    if (!this.isRunning) return;
    for (const worker of this.#workers) worker.close();
    this.status.value = status;
  }
}
