import { setTimeout as delay } from "node:timers/promises";
import { type IRoomCache, LocalDriver, LocalPresence, matchMaker } from "@colyseus/core";
import { logError } from "../platform/log.ts";
import type { RedisClients } from "./redis.ts";
import type { RoomClaims } from "./room-claims.ts";

/*
 * Colyseus's two extension points for a cluster. Its stock Redis implementations lack two things:
 *
 * - One room to a code. RedisDriver lets any node overwrite or delete any listing, so two nodes can open one id.
 * - Surviving a Redis outage. With them, every join and even shutting down waits for Redis.
 *
 * So these extend its in-process implementations, and use Redis only for what must cross between nodes.
 * test/server/cluster/colyseus-adapters.test.ts checks what they assume of Colyseus.
 */

type Listener = Parameters<LocalPresence["subscribe"]>[1];

const REDELIVERY = { attempts: 50, delayMs: 20 };

/** For commands that fail only if the connection has closed for good, which has the same effect. */
const ignoreClosed = () => {};

/**
 * Messages go through Redis, and keys stay in the process. Colyseus's only keys here are its room counts, so it
 * sees no other process to balance against, and opens each room on the node that got the join.
 */
export class ClusterPresence extends LocalPresence {
  // Not a #field: each room gets an `Object.create` of the presence.
  private readonly clients: RedisClients;

  constructor(clients: RedisClients) {
    super();
    this.clients = clients;
    clients.subscriber.on("message", (topic, json) => {
      try {
        super.publish(topic, JSON.parse(json));
      } catch (error) {
        logError(error);
      }
    });
    // ioredis restores only the subscriptions that it saw succeed.
    clients.subscriber.on("ready", async () => {
      const topics = await this.channels();
      if (topics.length > 0) await clients.subscriber.subscribe(...topics).catch(logError);
    });
  }

  override async subscribe(topic: string, listener: Listener): Promise<Awaited<this>> {
    const subscribed = super.subscribe(topic, listener);
    await this.clients.subscriber.subscribe(topic);
    return subscribed;
  }

  override unsubscribe(topic: string, listener?: Listener): this {
    super.unsubscribe(topic, listener);
    if (this.subscriptions.listenerCount(topic) === 0)
      this.clients.subscriber.unsubscribe(topic).catch(ignoreClosed);
    return this;
  }

  override publish(topic: string, data: unknown): this {
    this.deliver(topic, JSON.stringify(data ?? null)).catch(logError);
    return this;
  }

  override shutdown(): void {
    for (const client of [this.clients.subscriber, this.clients.redis]) client.quit().catch(ignoreClosed);
  }

  /** Retries while nobody receives it: Colyseus lists a new room just before the room subscribes to its calls. */
  private async deliver(topic: string, json: string): Promise<void> {
    const { redis } = this.clients;
    for (let attempt = 0; attempt < REDELIVERY.attempts && redis.status !== "end"; attempt++) {
      if ((await redis.publish(topic, json)) > 0) return;
      await delay(REDELIVERY.delayMs);
    }
  }
}

/** Lists this node's rooms in memory, so they can be joined during an outage, and claims their ids in Redis. */
export class ClusterDriver extends LocalDriver {
  readonly #claims: RoomClaims;

  constructor(claims: RoomClaims) {
    super();
    this.#claims = claims;
  }

  /** Rooms are only ever looked up by id. */
  override async findOne({ roomId = "" }: Partial<IRoomCache>): Promise<IRoomCache> {
    // Colyseus's type omits that there may be none.
    return (
      this.has(roomId) ? super.findOne({ roomId }) : this.#claims.findRemote(roomId)
    ) as Promise<IRoomCache>;
  }

  /** On false, Colyseus discards its new room and uses the other node's. */
  override async insert(room: IRoomCache): Promise<boolean> {
    return (await this.#claims.claim(room)) && super.insert(room);
  }

  override remove(roomId: string): boolean {
    for (const room of this.query({ roomId })) this.#claims.release(room).catch(logError);
    return super.remove(roomId);
  }

  /** Releases a node's claims, except on rooms that are open here. */
  override cleanup(processId: string): Promise<void> {
    const isOpenHere = (roomId: string) => processId === matchMaker.processId && this.has(roomId);
    return this.#claims.releaseWhere((room) => room.processId === processId && !isOpenHere(room.roomId));
  }
}
