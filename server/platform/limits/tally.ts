/** Counts what each key holds at present. */
export class Tally {
  readonly #held = new Map<string, number>();

  of(key: string): number {
    return this.#held.get(key) ?? 0;
  }

  /** Returns the way to let go, which may be called more than once. */
  hold(key: string): () => void {
    this.#held.set(key, this.of(key) + 1);
    let isHeld = true;
    return () => {
      if (!isHeld) return;
      isHeld = false;
      if (this.of(key) === 1) this.#held.delete(key);
      else this.#held.set(key, this.of(key) - 1);
    };
  }
}
