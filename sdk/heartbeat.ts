import type { Room } from "@colyseus/sdk";

const PING_INTERVAL_MS = 2_000;
const MIN_TIMEOUT_MS = 3_000;
const MAX_TIMEOUT_MS = 24_000;
/** How many of the latest round trips the timeout follows. */
const SAMPLES = 15;
/** Waits are counted in ticks, so time in which this thread was blocked or asleep does not count as silence. */
const TICK_MS = 250;

/**
 * Detects a dead connection by pinging: a frozen server closes no socket. The timeout is twice the slowest recent
 * round trip, and a timeout counts as one, so it backs off on a slow link. Use one instance across reconnections.
 */
export class Heartbeat {
  #roundTrips: readonly number[] = [];
  #sincePingMs = 0;
  #isAwaitingPong = false;

  get timeoutMs(): number {
    return Math.min(Math.max(MIN_TIMEOUT_MS, 2 * Math.max(...this.#roundTrips)), MAX_TIMEOUT_MS);
  }

  recordRoundTrip(ms: number): void {
    this.#roundTrips = [...this.#roundTrips, ms].slice(-SAMPLES);
  }

  /** Brings the next ping forward. */
  pingSoon(): void {
    if (!this.#isAwaitingPong) this.#sincePingMs = PING_INTERVAL_MS;
  }

  /** Pings `room` and calls `onTimeout` if a ping goes unanswered. Returns a function that stops it. */
  watch(room: Pick<Room, "ping">, onTimeout: () => void): () => void {
    this.#sincePingMs = 0;
    this.#isAwaitingPong = false;
    const timer = setInterval(() => {
      this.#sincePingMs += TICK_MS;
      if (!this.#isAwaitingPong) {
        if (this.#sincePingMs >= PING_INTERVAL_MS) this.#ping(room);
      } else if (this.#sincePingMs >= this.timeoutMs) {
        this.recordRoundTrip(this.#sincePingMs);
        onTimeout();
      }
    }, TICK_MS);
    return () => clearInterval(timer);
  }

  #ping(room: Pick<Room, "ping">): void {
    this.#sincePingMs = 0;
    this.#isAwaitingPong = true;
    room.ping(() => {
      this.#isAwaitingPong = false;
      this.recordRoundTrip(this.#sincePingMs);
    });
  }
}
