import { createHash } from "node:crypto";
import { EventEmitter } from "node:events";
import type { Redis } from "ioredis";
import { logError } from "../platform/log.ts";
import type { Clock } from "../platform/time/clock.ts";
import { ifConnected } from "./redis.ts";

export const RENEW_MS = 1_000;
/** A node that has not renewed its lease for this long is presumed dead. A false alarm only moves its rooms. */
export const LEASE_MS = 4_000;

const NODES = "holdout:nodes";
/**
 * Followed by a node's id. The key holds the node's address. The node also subscribes to the channel of that name,
 * so a subscriber count of 0 shows that the process has died before its lease expires.
 */
export const LEASE_PREFIX = "holdout:node:";

interface Events {
  /** This node's own lease had run out, or Redis had forgotten it. */
  lapsed: [];
  lost: [node: string];
}

/** The nodes that are alive, as of this one's last renewal. */
export class Membership extends EventEmitter<Events> {
  readonly #redis: Redis;
  readonly #clock: Clock;
  readonly #addresses = new Map<string, string>();
  #self: { readonly node: string; readonly address: string } | undefined;
  #renewedAt = Number.NEGATIVE_INFINITY;
  #graceUntil = Number.NEGATIVE_INFINITY;
  #isSuspended = false;
  #cancelRenewal: (() => void) | undefined;

  constructor(redis: Redis, clock: Clock) {
    super();
    this.#redis = redis;
    this.#clock = clock;
    // Redis may come back empty.
    redis.on("close", () => {
      this.#renewedAt = Number.NEGATIVE_INFINITY;
    });
  }

  /** Whether this node's own lease is valid. */
  get isMember(): boolean {
    return this.#self !== undefined && this.#clock.monotonic() - this.#renewedAt < LEASE_MS;
  }

  /** The other nodes' addresses, as last known. */
  get peerAddresses(): string[] {
    return [...this.#addresses].filter(([node]) => node !== this.#self?.node).map(([, address]) => address);
  }

  has(node: string): boolean {
    return this.#addresses.has(node);
  }

  /** It also finds a node that has joined since the last renewal. */
  async addressOf(node: string): Promise<string | undefined> {
    if (this.has(node) || !this.isMember) return this.#addresses.get(node);
    return (await this.#redis.get(LEASE_PREFIX + node)) ?? undefined;
  }

  /** Whether a node holds its lease and is subscribed. During a Redis outage, as of the last renewal. */
  async isAlive(node: string): Promise<boolean> {
    const found = await ifConnected(this.#redis, () =>
      Promise.all([
        this.#redis.exists(LEASE_PREFIX + node),
        this.#redis.pubsub("NUMSUB", LEASE_PREFIX + node),
      ]),
    );
    if (!found) return this.has(node);
    const [leases, [, listeners]] = found;
    return Boolean(leases && listeners);
  }

  /** Assigns a key to a node by hash. Nodes that know the same members agree. */
  nodeFor(key: string): string | undefined {
    const nodes = [...this.#addresses.keys()].sort();
    return nodes[createHash("sha256").update(key).digest().readUInt32BE() % nodes.length];
  }

  async join(node: string, address: string): Promise<void> {
    this.#self = { node, address };
    await this.#renewRepeatedly();
  }

  /** Gives up the lease until `resume`, but keeps track of the other nodes. */
  suspend(): void {
    if (this.#self && !this.#isSuspended) this.#redis.del(LEASE_PREFIX + this.#self.node).catch(logError);
    this.#isSuspended = true;
    this.#renewedAt = Number.NEGATIVE_INFINITY;
  }

  /** The next renewal takes the lease again. */
  resume(): void {
    this.#isSuspended = false;
  }

  leave(): void {
    this.suspend();
    this.#self = undefined;
    this.#cancelRenewal?.();
  }

  async #renewRepeatedly(): Promise<void> {
    if (this.#self) await this.#renew(this.#self).catch(logError);
    if (this.#self) this.#cancelRenewal = this.#clock.after(RENEW_MS, () => this.#renewRepeatedly());
  }

  async #renew({ node, address }: { node: string; address: string }): Promise<void> {
    const isRenewing = !this.#isSuspended;
    const [held, , listed, [, listeners]] = await Promise.all([
      isRenewing && this.#redis.set(LEASE_PREFIX + node, address, "PX", LEASE_MS, "GET"),
      isRenewing && this.#redis.sadd(NODES, node),
      this.#redis.smembers(NODES),
      this.#redis.pubsub("NUMSUB", LEASE_PREFIX + node),
    ]);
    const nodes = [...new Set([...listed, ...this.#addresses.keys()])];
    const addresses = await this.#redis.mget(nodes.map((each) => LEASE_PREFIX + each));
    if (!this.#self) return;

    const hasLapsed = held === null && this.has(node);
    const now = this.#clock.monotonic();
    if (listeners && isRenewing && !this.#isSuspended) this.#renewedAt = now;
    // If Redis itself was down, the other nodes need time to renew their leases too.
    if (hasLapsed) this.#graceUntil = now + LEASE_MS;
    nodes.forEach((each, index) => {
      const found = addresses[index];
      if (found) this.#addresses.set(each, found);
      else if (each !== node && now >= this.#graceUntil) this.#remove(each);
    });
    if (hasLapsed) this.emit("lapsed");
  }

  #remove(node: string): void {
    this.#addresses.delete(node);
    this.#redis.srem(NODES, node).catch(logError);
    this.emit("lost", node);
  }
}
