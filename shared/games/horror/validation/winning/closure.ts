import { cached } from "../../../../util/cache.ts";
import { sum } from "../../../../util/collections.ts";

/** A Horn clause: `gives` can come about once all of `needs` have. */
export interface Step {
  readonly gives: string;
  readonly needs: readonly string[];
  /** The rounds that must end in between. */
  readonly delay?: number;
  /** It gives `times` as many as there are of the scarcest of `per`, and at most `most`. */
  readonly times?: number;
  readonly per?: readonly string[];
  readonly most?: number;
}

export type Steps = Iterable<Step>;

/** All that some steps can bring about, by forward chaining in order of time. It is linear in the steps. */
export class Closure {
  /** For each fact that can come about, the steps that give it. */
  readonly #givers = new Map<string, Step[]>();
  readonly #counts = new Map<string, number>();

  /** Nothing comes about after `lastRound` has ended. */
  constructor(steps: readonly Step[], lastRound?: number) {
    const waiting = new Map<string, { step: Step; unmet: number }[]>();
    const dueByRound: Step[][] = [];
    const schedule = (step: Step, now: number) => {
      const round = lastRound === undefined ? 0 : now + (step.delay ?? 0);
      if (round > (lastRound ?? 0)) return;
      dueByRound[round] ??= [];
      dueByRound[round].push(step);
    };

    for (const step of steps) {
      const entry = { step, unmet: step.needs.length };
      for (const fact of step.needs) cached(waiting, fact, () => []).push(entry);
      if (entry.unmet === 0) schedule(step, 0);
    }
    for (const [round, due = []] of dueByRound.entries()) {
      for (const step of due) {
        if (cached(this.#givers, step.gives, () => []).push(step) > 1) continue;
        for (const entry of waiting.get(step.gives) ?? [])
          if (--entry.unmet === 0) schedule(entry.step, round);
      }
    }
  }

  has(fact: string): boolean {
    return this.#givers.has(fact);
  }

  /** An upper bound on how often it comes about. */
  countOf(fact: string): number {
    const known = this.#counts.get(fact);
    if (known !== undefined) return known;
    // What helps to bring itself about has no bound.
    this.#counts.set(fact, Number.POSITIVE_INFINITY);
    const count = sum((this.#givers.get(fact) ?? []).map((step) => this.#yieldOf(step)));
    this.#counts.set(fact, count);
    return count;
  }

  #yieldOf({ times = 1, per, most = Number.POSITIVE_INFINITY }: Step): number {
    return Math.min(most, times * (per ? Math.min(...per.map((fact) => this.countOf(fact))) : 1));
  }
}
