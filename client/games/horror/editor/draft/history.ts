import { computed, signal } from "@preact/signals";
import type { Path } from "../../../../../shared/games/horror/validation/fault.ts";

const MAX_STEPS = 500;

interface Step<T> {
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

  constructor(value: T) {
    const state = signal({ steps: [{ value, path: [] }] as readonly Step<T>[], at: 0 });
    this.#state = state;
    this.present = computed(() => (state.value.steps[state.value.at] as Step<T>).value);
    this.canUndo = computed(() => state.value.at > 0);
    this.canRedo = computed(() => state.value.at < state.value.steps.length - 1);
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
