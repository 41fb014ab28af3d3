import type { Server as HttpServer, IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { matchMaker, type RoomOptions } from "@colyseus/core";
import type { RequestHandler } from "express";
import type { Redis } from "ioredis";
import type { Matches } from "../match/runtime/matches.ts";
import { notOwnedBy } from "../match/store/room-owners.ts";
import { formatAddress, isWildcard } from "../platform/addresses.ts";
import type { Cluster } from "../platform/cluster.ts";
import { log, logError } from "../platform/log.ts";
import { repeat } from "../platform/time/repeat.ts";
import { GuardedRoom } from "../rooms/guarded-room.ts";
import type { Feature, Services, Setup } from "../services.ts";
import { RoomList } from "./colyseus-adapters.ts";
import { CHECK_MS, Failover } from "./failover.ts";
import { forward } from "./forward.ts";
import { startInvalidation } from "./invalidation.ts";
import { LEASE_PREFIX, Membership, RENEW_MS } from "./membership.ts";
import { connectRedis, ifConnected, Presence } from "./redis.ts";
import { RELAYED_HEADER, Relay, remoteNodeOf } from "./relay.ts";

/** Nodes that meet in Redis. It holds only what they could tell it again, so it may be emptied at any time. */
export class RedisCluster implements Cluster {
  readonly colyseus;
  readonly #redis: Redis;
  readonly #address: string | undefined;
  readonly #members: Membership;
  readonly #rooms: RoomList;
  readonly #relay: Relay;
  readonly #withdrawListeners: (() => void)[] = [];
  #failover: Failover | undefined;
  #checks: Feature[] = [];
  #matches: Matches | undefined;
  #stopNews: (() => void) | undefined;

  private constructor(redis: Redis, { config, clock }: Setup) {
    // Leases say who is alive. Colyseus's own checks would take four seconds out of a join.
    matchMaker.setHealthChecksEnabled(false);
    this.#redis = redis;
    this.#address = config.nodeAddress;
    this.#members = new Membership(redis, clock)
      .on("lapsed", () => this.#recover().catch(logError))
      .on("lost", (node) => this.#bury(node).catch(logError));
    this.#rooms = new RoomList(redis, this.#members);
    this.#relay = new Relay(this.#members, (node, roomId) => {
      if (this.isReady) this.colyseus.presence.publish(LEASE_PREFIX + node, roomId).catch(logError);
    });
    this.colyseus = {
      presence: new Presence(redis, () => this.#recover().catch(logError)),
      driver: this.#rooms,
      // The balancer has spread the joins already.
      selectProcessIdToCreateRoom: async () => this.node,
    };
  }

  static async open(url: string, setup: Setup): Promise<Cluster> {
    return new RedisCluster(await connectRedis(url), setup);
  }

  get node(): string {
    return matchMaker.processId;
  }

  get isReady(): boolean {
    return this.#members.isMember;
  }

  readonly forwardRequests: RequestHandler = (request, response, next) => {
    const standIn = this.#failover?.forwardTo;
    if (standIn && !request.headers[RELAYED_HEADER]) forward(standIn, request, response, next);
    else next();
  };

  isAlive(node: string): Promise<boolean> {
    return this.#members.isAlive(node);
  }

  onWithdraw(listener: () => void): void {
    this.#withdrawListeners.push(listener);
  }

  relays(request: IncomingMessage): boolean {
    return remoteNodeOf(request) !== undefined;
  }

  /** Only a room knows who is there, so it sees to its own match. The rest are shared out. */
  async ownedMatches(codes: readonly string[]): Promise<readonly string[]> {
    const members = this.#members;
    const rooms =
      members.isMember && (await ifConnected(this.#redis, () => this.#rooms.findByIds([...codes])));
    if (!rooms) return codes.filter((code) => this.#rooms.isOwn(code));
    return codes.filter((code) => {
      const holder = rooms.get(code)?.processId;
      return (holder && members.has(holder) ? holder : members.nodeFor(code)) === this.node;
    });
  }

  async join(http: HttpServer, services: Services): Promise<void> {
    const { matches, storeHealth, clock } = services;
    http.on("upgrade", (request, socket, head) => {
      const node = remoteNodeOf(request);
      if (node) this.#relay.pass(node, request, socket, head);
    });
    // Another node names a room of this one's here when it cannot pass a socket on to it.
    await this.colyseus.presence.subscribe(LEASE_PREFIX + this.node, (roomId: string) =>
      localRoom(roomId)?.closeIfSilent(),
    );
    this.#stopNews = await startInvalidation(this.node, this.colyseus.presence, matches);
    this.#matches = matches;
    const address = this.#address ?? this.#ownAddress(http.address() as AddressInfo);
    await this.#members.join(this.node, address);
    log.info({ node: this.node, address }, "Joined the cluster");

    const failover = new Failover(this.#members, storeHealth, clock).on("withdrawn", () => this.#withdraw());
    this.#failover = failover;
    this.#checks = [
      repeat(clock, { firstMs: CHECK_MS, restMs: CHECK_MS }, () => failover.check()),
      repeat(clock, { firstMs: RENEW_MS, restMs: RENEW_MS }, async () => {
        this.colyseus.presence.pingSubscriber();
        if (!this.isReady && storeHealth.isUsable) await this.#closeTakenRooms(services);
      }),
    ];
  }

  leave(): void {
    for (const check of this.#checks) check.stop();
    this.#stopNews?.();
    this.#matches = undefined;
    this.#members.leave();
    this.#relay.cut();
  }

  /** If it listens on every address, the one from which it reaches Redis is on a network that the nodes share. */
  #ownAddress({ address, port }: AddressInfo): string {
    return formatAddress(
      isWildcard(address) ? (this.#redis.stream.localAddress ?? "localhost") : address,
      port,
    );
  }

  /** Clients join again, and their rooms open on a ready node. */
  #withdraw(): void {
    for (const roomId of this.#rooms.ownIds) localRoom(roomId)?.close();
    for (const listener of this.#withdrawListeners) listener();
  }

  /** With no lease and no news, only the store shows that another node has opened one of these matches. */
  async #closeTakenRooms({ store, matches }: Services): Promise<void> {
    for (const code of await notOwnedBy(store.db, this.node, this.#rooms.ownIds)) await matches.hearOf(code);
  }

  /** After a gap, in which news may have been missed and rooms taken over. */
  async #recover(): Promise<void> {
    if (this.#matches) await Promise.all([this.#rooms.restore(), this.#matches.hearOf()]);
  }

  /** It may have stored a change and died before it could tell anyone. */
  async #bury(node: string): Promise<void> {
    log.info({ node }, "A node has gone");
    this.#relay.cut(node);
    await Promise.all([
      this.#rooms.cleanup(node),
      matchMaker.stats.excludeProcess(node),
      this.#matches?.hearOf(),
    ]);
  }
}

function localRoom(roomId: string): Pick<GuardedRoom<RoomOptions>, "close" | "closeIfSilent"> | undefined {
  const room = matchMaker.getLocalRoomById(roomId);
  return room instanceof GuardedRoom ? room : undefined;
}
