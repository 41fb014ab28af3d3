import { computed, type ReadonlySignal, signal } from "@preact/signals";

/** Something that the room keeps. A change shows before the room agrees, so that quick clicks add up. */
export class Optimistic<T> {
  readonly shown: ReadonlySignal<T>;

  readonly #pending = signal<{ readonly value: T }>();
  readonly #ask: (value: T) => Promise<boolean>;

  constructor(agreed: () => T, ask: (value: T) => Promise<boolean>) {
    this.shown = computed(() => (this.#pending.value ? this.#pending.value.value : agreed()));
    this.#ask = ask;
  }

  /** Resolves with whether the room agreed. */
  async change(value: T): Promise<boolean> {
    const mine = { value };
    this.#pending.value = mine;
    const agreed = await this.#ask(value);
    if (this.#pending.peek() === mine) this.#pending.value = undefined;
    return agreed;
  }
}
