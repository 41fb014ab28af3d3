import { computed, type ReadonlySignal, signal } from "@preact/signals";

/** A value that the room owns. A change shows before the room confirms it, so that quick clicks add up. */
export class Optimistic<T> {
  readonly shown: ReadonlySignal<T>;

  readonly #pending = signal<{ readonly value: T }>();
  readonly #send: (value: T) => Promise<boolean>;

  constructor(confirmed: () => T, send: (value: T) => Promise<boolean>) {
    this.shown = computed(() => (this.#pending.value ? this.#pending.value.value : confirmed()));
    this.#send = send;
  }

  /** Resolves with whether the room agreed. */
  async change(value: T): Promise<boolean> {
    const mine = { value };
    this.#pending.value = mine;
    const agreed = await this.#send(value);
    if (this.#pending.peek() === mine) this.#pending.value = undefined;
    return agreed;
  }
}
