import { log } from "../platform/log.ts";
import type { Clock } from "../platform/time/clock.ts";
import type { StoreHealth } from "../store/health.ts";
import type { Membership } from "./membership.ts";

export const CHECK_MS = 500;
/** Nodes notice a shared outage, and its end, up to one lease renewal apart. */
const GRACE_MS = 1_500;
/** Longer than the store timeout of `/readyz`. */
const PROBE_TIMEOUT_MS = 2_500;

/**
 * Decides when this node should leave its work to the others: when it lacks Redis or the store, and another node
 * is ready. If none is, the outage is everyone's, and nothing is gained by closing rooms.
 */
export class Failover {
  readonly #membership: Membership;
  readonly #storeHealth: StoreHealth;
  readonly #clock: Clock;
  readonly #withdraw: () => void;
  #forwardTo: string | undefined;
  /** Since when another node has been ready while this one was not. */
  #isolatedSince: number | undefined;

  constructor(membership: Membership, storeHealth: StoreHealth, clock: Clock, withdraw: () => void) {
    this.#membership = membership;
    this.#storeHealth = storeHealth;
    this.#clock = clock;
    this.#withdraw = withdraw;
  }

  /** The address of the node that answers this one's requests, while it has withdrawn. */
  get forwardTo(): string | undefined {
    return this.#forwardTo;
  }

  /** Calls `withdraw` at every check while this node stays isolated. */
  async check(): Promise<void> {
    if (this.#storeHealth.isUsable) this.#membership.resume();
    else void this.#storeHealth.check();
    const peer = this.#isHealthy ? undefined : await findReady(this.#membership.peerAddresses);
    if (!peer || this.#isHealthy) {
      if (this.#forwardTo) log.info("This node answers its own requests again");
      this.#forwardTo = undefined;
      this.#isolatedSince = undefined;
      return;
    }

    this.#isolatedSince ??= this.#clock.monotonic();
    if (this.#clock.monotonic() - this.#isolatedSince < GRACE_MS) return;
    if (!this.#forwardTo) {
      const lacks = this.#storeHealth.isUsable ? "Redis" : "the store";
      log.warn({ standIn: peer }, `This node is cut off from ${lacks}, and leaves its work to the others`);
    }
    this.#forwardTo = peer;
    this.#withdraw();
    if (!this.#storeHealth.isUsable) this.#membership.suspend();
  }

  get #isHealthy(): boolean {
    return this.#storeHealth.isUsable && this.#membership.isMember;
  }
}

/** The first of these nodes to say that it is ready, if one does. */
function findReady(addresses: readonly string[]): Promise<string | undefined> {
  const probes = addresses.map(async (address) => {
    const response = await fetch(`http://${address}/readyz`, {
      signal: AbortSignal.timeout(PROBE_TIMEOUT_MS),
    });
    await response.arrayBuffer();
    if (!response.ok) throw new Error(`${address} is not ready`);
    return address;
  });
  return Promise.any(probes).catch(() => undefined);
}
