import type { Server as HttpServer, IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { matchMaker, type RoomOptions } from "@colyseus/core";
import type { RequestHandler } from "express";
import type { Redis } from "ioredis";
import type { MatchRegistry } from "../match/runtime/registry.ts";
import { notOwnedBy } from "../match/store/read-match.ts";
import { formatAddress, isWildcard } from "../platform/addresses.ts";
import type { Cluster } from "../platform/cluster.ts";
import { log, logError } from "../platform/log.ts";
import type { Clock } from "../platform/time/clock.ts";
import { type RepeatingTask, repeat } from "../platform/time/repeat.ts";
import { GuardedRoom } from "../rooms/guarded-room.ts";
import type { Services } from "../services.ts";
import { ClusterDriver, ClusterPresence } from "./colyseus-adapters.ts";
import { CHECK_MS, Failover } from "./failover.ts";
import { startInvalidation } from "./invalidation.ts";
import { LEASE_PREFIX, Membership, RENEW_MS } from "./membership.ts";
import { connectRedis, type RedisClients } from "./redis.ts";
import { forward, RELAYED_HEADER, Relay, remoteNodeOf } from "./relay.ts";
import { RoomClaims } from "./room-claims.ts";

/** One node of a cluster. Redis holds only what the nodes can write again, so it may be emptied at any time. */
export class RedisCluster implements Cluster {
  readonly redis: Redis;
  /** Options for Colyseus's `Server`. */
  readonly colyseus: { readonly presence: ClusterPresence; readonly driver: ClusterDriver };
  readonly #subscriber: Redis;
  readonly #membership: Membership;
  readonly #claims: RoomClaims;
  readonly #relay: Relay;
  readonly #withdrawListeners: (() => void)[] = [];
  #failover: Failover | undefined;
  #tasks: RepeatingTask[] = [];
  /** Set between `join` and `leave`. */
  #matches: MatchRegistry | undefined;
  #stopInvalidation: (() => void) | undefined;

  static async open(url: string, clock: Clock): Promise<RedisCluster> {
    return new RedisCluster(await connectRedis(url), clock);
  }

  private constructor(clients: RedisClients, clock: Clock) {
    // Leases say who is alive. Colyseus's own checks would add four seconds to a join.
    matchMaker.setHealthChecksEnabled(false);
    this.redis = clients.redis;
    this.#subscriber = clients.subscriber.on("ready", () => this.#resync().catch(logError));
    this.#membership = new Membership(this.redis, clock)
      .on("lapsed", () => this.#resync().catch(logError))
      .on("lost", (node) => this.#cleanUpAfter(node).catch(logError));
    this.#claims = new RoomClaims(this.redis, this.#membership);
    this.colyseus = { presence: new ClusterPresence(clients), driver: new ClusterDriver(this.#claims) };
    this.#relay = new Relay(this.#membership, (node, roomId) => {
      if (this.isReady) this.colyseus.presence.publish(LEASE_PREFIX + node, roomId);
    });
  }

  get node(): string {
    return matchMaker.processId;
  }

  get isReady(): boolean {
    return this.#membership.isMember;
  }

  readonly forwardRequests: RequestHandler = (request, response, next) => {
    const address = this.#failover?.forwardTo;
    if (address && !request.headers[RELAYED_HEADER]) forward(address, request, response, next);
    else next();
  };

  isAlive(node: string): Promise<boolean> {
    return this.#membership.isAlive(node);
  }

  onWithdraw(listener: () => void): void {
    this.#withdrawListeners.push(listener);
  }

  relays(request: IncomingMessage): boolean {
    return remoteNodeOf(request) !== undefined;
  }

  /** A match with a room belongs to that room's node, which alone knows who is connected. The rest go by hash. */
  async ownedMatches(codes: readonly string[]): Promise<readonly string[]> {
    const owners = await this.#claims.ownersOf(codes);
    if (!owners) return codes.filter((code) => this.colyseus.driver.has(code));
    return codes.filter((code, index) => {
      const owner = owners[index];
      return (owner && this.#membership.has(owner) ? owner : this.#membership.nodeFor(code)) === this.node;
    });
  }

  /** Call it once Colyseus has started and `http` is listening. */
  async join(http: HttpServer, services: Services): Promise<void> {
    const { matches, store, clock, config } = services;
    const { presence } = this.colyseus;
    http.on("upgrade", (request, socket, head) => {
      const node = remoteNodeOf(request);
      if (node) this.#relay.pass(node, request, socket, head);
    });
    // Another node publishes a room's id here when it cannot relay a socket to that room.
    await presence.subscribe(LEASE_PREFIX + this.node, (roomId: string) =>
      localRoom(roomId)?.closeIfSilent(),
    );
    this.#stopInvalidation = await startInvalidation(this.node, presence, matches);
    this.#matches = matches;
    const address = config.nodeAddress ?? this.#ownAddress(http.address() as AddressInfo);
    await this.#membership.join(this.node, address);
    log.info({ node: this.node, address }, "Joined the cluster");

    const failover = new Failover(this.#membership, store.health, clock, () => this.#withdraw());
    this.#failover = failover;
    this.#tasks = [
      repeat(clock, { firstMs: CHECK_MS, restMs: CHECK_MS }, () => failover.check()),
      repeat(clock, { firstMs: RENEW_MS, restMs: RENEW_MS }, async () => {
        // The socket timeout runs only while a reply is due, and the subscriber otherwise sends nothing.
        if (this.#subscriber.status === "ready") this.#subscriber.ping().catch(() => {});
        if (!this.isReady && store.health.isUsable) await this.#closeTakenRooms(services);
      }),
    ];
  }

  /** Gives up the lease, so that other nodes may open this one's rooms. */
  leave(): void {
    for (const task of this.#tasks) task.stop();
    this.#stopInvalidation?.();
    this.#matches = undefined;
    this.#membership.leave();
    this.#relay.closeSockets();
  }

  get #roomIds(): string[] {
    return this.colyseus.driver.query({}).map(({ roomId }) => roomId);
  }

  /** If it listens on every address, the one from which it reaches Redis is on a network that the nodes share. */
  #ownAddress({ address, port }: AddressInfo): string {
    return formatAddress(
      isWildcard(address) ? (this.redis.stream.localAddress ?? "localhost") : address,
      port,
    );
  }

  /** Clients join again, and their rooms open on a ready node. */
  #withdraw(): void {
    for (const roomId of this.#roomIds) localRoom(roomId)?.close();
    for (const listener of this.#withdrawListeners) listener();
  }

  /** Without Redis, only the store shows that another node has opened one of this node's matches. */
  async #closeTakenRooms({ store, matches }: Services): Promise<void> {
    for (const code of await notOwnedBy(store.db, this.node, this.#roomIds)) await matches.invalidate(code);
  }

  /** After a gap in which invalidations may have been missed, and claims lost or taken over. */
  async #resync(): Promise<void> {
    if (this.#matches) await Promise.all([this.#reclaimRooms(), this.#matches.invalidate()]);
  }

  /** Claims each open room again, or closes it if another node has opened it meanwhile. */
  async #reclaimRooms(): Promise<void> {
    const { driver } = this.colyseus;
    await Promise.all(
      driver.query({}).map(async (listing) => {
        const isLost = !(await this.#claims.claim(listing));
        if (isLost && driver.query({}).includes(listing)) localRoom(listing.roomId)?.close();
      }),
    );
    await driver.cleanup(this.node);
  }

  /** It may have committed a change and died before publishing it, so every match is invalidated. */
  async #cleanUpAfter(node: string): Promise<void> {
    log.info({ node }, "A node has gone");
    this.#relay.closeSockets(node);
    await Promise.all([this.colyseus.driver.cleanup(node), this.#matches?.invalidate()]);
  }
}

function localRoom(roomId: string): Pick<GuardedRoom<RoomOptions>, "close" | "closeIfSilent"> | undefined {
  const room = matchMaker.getLocalRoomById(roomId);
  return room instanceof GuardedRoom ? room : undefined;
}
