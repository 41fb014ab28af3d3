import type { Redis } from "ioredis";
import {
  RateLimiterMemory,
  RateLimiterRedis,
  RateLimiterRes,
  RLWrapperTimeouts,
} from "rate-limiter-flexible";
import type { Clock } from "../time/clock.ts";
import { SECOND_MS } from "../time/spans.ts";

/** The longest that a request waits for a Redis that has gone silent with its connection still open. */
const REDIS_TIMEOUT_MS = 250;

export interface Rate {
  readonly most: number;
  readonly spanMs: number;
}

/** Counts in Redis if there is one. Without it, or while it does not answer, each node counts in memory. */
export function createLimiter(name: string, { most, spanMs }: Rate, redis: Redis | undefined) {
  const options = { keyPrefix: `holdout:limit:${name}`, points: most, duration: spanMs / SECOND_MS };
  const memory = new RateLimiterMemory(options);
  if (!redis) return memory;
  return new RLWrapperTimeouts({
    limiter: new RateLimiterRedis({ ...options, storeClient: redis, rejectIfRedisNotReady: true }),
    timeoutMs: REDIS_TIMEOUT_MS,
    insuranceLimiter: memory,
  });
}

/**
 * The fixed window that `now` falls in. Its index is part of every key, so a count ends by the server's clock. Redis's
 * own expiry would lock an address out for as long as its system clock had been set back.
 */
export function windowAt(now: number, spanMs: number): { index: number; leftMs: number } {
  return { index: Math.floor(now / spanMs), leftMs: spanMs - (now % spanMs) };
}

/** Allows each key `most` uses in a window. Its methods resolve with the milliseconds to wait, or 0 if allowed. */
export class RateLimit {
  readonly #limiter: ReturnType<typeof createLimiter>;
  readonly #spanMs: number;
  readonly #clock: Clock;

  constructor(name: string, rate: Rate, clock: Clock, redis: Redis | undefined) {
    this.#limiter = createLimiter(name, rate, redis);
    this.#spanMs = rate.spanMs;
    this.#clock = clock;
  }

  async consume(key: string, uses = 1): Promise<number> {
    const { index, leftMs } = windowAt(this.#clock.now(), this.#spanMs);
    try {
      await this.#limiter.consume(`${index}:${key}`, uses);
      return 0;
    } catch (rejection) {
      if (rejection instanceof RateLimiterRes) return leftMs;
      throw rejection;
    }
  }

  /** Like `consume`, but uses nothing up. */
  async peek(key: string): Promise<number> {
    const { index, leftMs } = windowAt(this.#clock.now(), this.#spanMs);
    return (await this.#limiter.get(`${index}:${key}`))?.remainingPoints === 0 ? leftMs : 0;
  }
}
