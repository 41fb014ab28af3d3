export interface Rate {
  readonly most: number;
  readonly spanMs: number;
}

/** Lets each key do something `most` times in any `spanMs`. */
export class Allowance {
  readonly #most: number;
  readonly #spanMs: number;
  /** In order of last use, so that those which have lapsed come first. */
  readonly #uses = new Map<string, number[]>();

  constructor({ most, spanMs }: Rate) {
    this.#most = most;
    this.#spanMs = spanMs;
  }

  /** How many milliseconds it is until there is a use to take, which is 0 if there is one now. */
  wait(key: string, now: number): number {
    const freedBy = this.#uses.get(key)?.at(-this.#most);
    return freedBy === undefined ? 0 : Math.max(0, freedBy + this.#spanMs - now);
  }

  /** Says whether there was a use left to take. */
  take(key: string, now: number): boolean {
    if (this.wait(key, now) > 0) return false;
    const hasLapsed = (use = now) => now - use >= this.#spanMs;
    for (const [lapsed, uses] of this.#uses) {
      if (!hasLapsed(uses.at(-1))) break;
      this.#uses.delete(lapsed);
    }
    const uses = this.#uses.get(key) ?? [];
    while (hasLapsed(uses[0])) uses.shift();
    uses.push(now);
    this.#uses.delete(key);
    this.#uses.set(key, uses);
    return true;
  }
}
