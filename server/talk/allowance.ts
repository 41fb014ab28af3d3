/** Lets each key do something `most` times in any `spanMs`. */
export class Allowance {
  readonly #most: number;
  readonly #spanMs: number;
  /** In order of last use, so that those which have lapsed come first. */
  readonly #uses = new Map<string, readonly number[]>();

  constructor({ most, spanMs }: { readonly most: number; readonly spanMs: number }) {
    this.#most = most;
    this.#spanMs = spanMs;
  }

  /** Says whether there was a use left to take. */
  take(key: string, now: number): boolean {
    const counts = (use: number) => now - use < this.#spanMs;
    for (const [lapsed, uses] of this.#uses) {
      if (uses.some(counts)) break;
      this.#uses.delete(lapsed);
    }
    const uses = this.#uses.get(key)?.filter(counts) ?? [];
    if (uses.length >= this.#most) return false;
    this.#uses.delete(key);
    this.#uses.set(key, [...uses, now]);
    return true;
  }
}
