import type { Redis } from "ioredis";
import { type Refusal, Refused } from "../../../shared/engine/refusal.ts";
import type { Clock } from "../time/clock.ts";
import { MINUTE_MS } from "../time/spans.ts";
import { createLimiter, windowAt } from "./rate.ts";

/** How many of something each key holds in this process. */
export class Tally {
  readonly held = new Map<string, number>();

  of(key: string): number {
    return this.held.get(key) ?? 0;
  }

  /** Returns the function that releases it, which does nothing after its first call. */
  hold(key: string, onRelease?: () => void): () => void {
    this.held.set(key, this.of(key) + 1);
    let isHeld = true;
    return () => {
      if (!isHeld) return;
      isHeld = false;
      if (this.of(key) === 1) this.held.delete(key);
      else this.held.set(key, this.of(key) - 1);
      onRelease?.();
    };
  }
}

const LEASE_MS = MINUTE_MS;

interface Options {
  readonly most: number;
  readonly refusal: Refusal;
}

/**
 * Limits what a key holds at once, on all nodes together. The count in Redis starts anew with each lease, and every
 * node adds what it still holds. So it drops the share of a node that has died, and recovers from an outage.
 */
export class ConcurrencyLimit {
  readonly #local = new Tally();
  readonly #shared: ReturnType<typeof createLimiter> | undefined;
  readonly #options: Options;
  readonly #clock: Clock;
  #lease: number | undefined;
  #cancelRenewal: (() => void) | undefined;

  constructor(name: string, options: Options, clock: Clock, redis: Redis | undefined) {
    this.#options = options;
    this.#clock = clock;
    this.#shared = redis && createLimiter(name, { most: options.most, spanMs: LEASE_MS }, redis);
    if (redis) this.#renew();
  }

  /** Throws `Refused` if the key holds the most already. Resolves with the function that releases it. */
  async acquire(key: string): Promise<() => void> {
    const release = this.#local.hold(key, () => this.#shared?.reward(`${this.#lease}:${key}`));
    const local = this.#local.of(key);
    const shared = await this.#shared?.penalty(`${this.#lease}:${key}`);
    if (Math.max(local, shared?.consumedPoints ?? 0) <= this.#options.most) return release;
    release();
    throw new Refused(this.#options.refusal);
  }

  /** Throws as `acquire` would, but holds nothing. */
  async check(key: string): Promise<void> {
    const shared = await this.#shared?.get(`${this.#lease}:${key}`);
    if (Math.max(this.#local.of(key), shared?.consumedPoints ?? 0) >= this.#options.most)
      throw new Refused(this.#options.refusal);
  }

  stop(): void {
    this.#cancelRenewal?.();
  }

  #renew(): void {
    const { index, leftMs } = windowAt(this.#clock.now(), LEASE_MS);
    if (index !== this.#lease)
      for (const [key, count] of this.#local.held) this.#shared?.penalty(`${index}:${key}`, count);
    this.#lease = index;
    this.#cancelRenewal = this.#clock.after(leftMs, () => this.#renew());
  }
}
