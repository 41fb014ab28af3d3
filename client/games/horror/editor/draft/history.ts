import { computed, signal } from "@preact/signals";
import { isSameJson } from "../../../../../shared/util/collections.ts";
import type { Path } from "../../../../../shared/util/paths.ts";

const MAX_STEPS = 500;

export interface Step<T> {
  readonly value: T;
  /** Where it differs from the step before. */
  readonly path: Path;
}

/** A value with its undo and redo. Steps share structure, so each costs only what it changed. */
export class History<T> {
  readonly #state;
  readonly present;
  readonly canUndo;
  readonly canRedo;

  /** `earlier` is what `latestSteps` gave. If it led to another value, `value` is one step more. */
  constructor(value: T, earlier: readonly Step<T>[] = []) {
    const last = earlier.at(-1);
    const steps: readonly Step<T>[] =
      last && isSameJson(last.value, value)
        ? earlier.with(-1, { ...last, value })
        : [...earlier, { value, path: [] }];
    const state = signal({ steps, at: steps.length - 1 });
    this.#state = state;
    this.present = computed(() => (state.value.steps[state.value.at] as Step<T>).value);
    this.canUndo = computed(() => state.value.at > 0);
    this.canRedo = computed(() => state.value.at < state.value.steps.length - 1);
  }

  /** Up to `count` of them, which end with the present one. */
  latestSteps(count: number): readonly Step<T>[] {
    const { steps, at } = this.#state.value;
    return steps.slice(0, at + 1).slice(-count);
  }

  push(value: T, path: Path): void {
    const { steps, at } = this.#state.peek();
    const kept = [...steps.slice(0, at + 1), { value, path }].slice(-MAX_STEPS);
    this.#state.value = { steps: kept, at: kept.length - 1 };
  }

  /** Makes a change part of the latest step. */
  amend(value: T): void {
    const { steps, at } = this.#state.peek();
    this.#state.value = { steps: steps.map((step, index) => (index === at ? { ...step, value } : step)), at };
  }

  /** Returns where the value changed, or undefined if there was nothing to undo. */
  undo(): Path | undefined {
    const { steps, at } = this.#state.peek();
    if (at === 0) return undefined;
    this.#state.value = { steps, at: at - 1 };
    return steps[at]?.path;
  }

  redo(): Path | undefined {
    const { steps, at } = this.#state.peek();
    const next = steps[at + 1];
    if (next) this.#state.value = { steps, at: at + 1 };
    return next?.path;
  }
}
