import type { Server as HttpServer, IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { matchMaker } from "@colyseus/core";
import type { Redis } from "ioredis";
import { hostAndPort, isWildcard } from "../addresses.ts";
import type { Matches } from "../live/matches.ts";
import { log, logError } from "../log.ts";
import type { Setup } from "../services.ts";
import type { Cluster } from "./cluster.ts";
import { LEASE, Members } from "./members.ts";
import { shareNews } from "./news.ts";
import { connectRedis, Presence, unlessAway } from "./redis.ts";
import { otherNodeOf, Relay } from "./relay.ts";
import { RoomList } from "./room-list.ts";

/** Nodes that meet in Redis. It holds only what they could tell it again, so it may be emptied at any time. */
export class RedisCluster implements Cluster {
  readonly colyseus;
  readonly #redis: Redis;
  readonly #address: string | undefined;
  readonly #members: Members;
  readonly #rooms: RoomList;
  readonly #relay: Relay;
  #matches: Matches | undefined;
  #stopNews: (() => void) | undefined;

  private constructor(redis: Redis, { config, clock }: Setup) {
    // Leases say who is alive. Colyseus's own checks would take four seconds out of a join.
    matchMaker.setHealthChecksEnabled(false);
    this.#redis = redis;
    this.#address = config.nodeAddress;
    this.#members = new Members(redis, clock)
      .on("lapsed", () => this.#recover().catch(logError))
      .on("lost", (node) => this.#bury(node).catch(logError));
    this.#rooms = new RoomList(redis, this.#members);
    this.#relay = new Relay(this.#members);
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

  relays(request: IncomingMessage): boolean {
    return otherNodeOf(request) !== undefined;
  }

  /** Only a room knows who is there, so it sees to its own match. The rest are shared out. */
  async duties(codes: readonly string[]): Promise<readonly string[]> {
    const members = this.#members;
    const rooms =
      members.isMember && (await unlessAway(this.#redis, () => this.#rooms.findByIds([...codes])));
    if (!rooms) return codes.filter((code) => this.#rooms.isOwn(code));
    return codes.filter((code) => {
      const holder = rooms.get(code)?.processId;
      return (holder && members.has(holder) ? holder : members.shareOf(code)) === this.node;
    });
  }

  async join(http: HttpServer, matches: Matches): Promise<void> {
    http.on("upgrade", (request, socket, head) => {
      const node = otherNodeOf(request);
      if (node) this.#relay.pass(node, request, socket, head);
    });
    await this.colyseus.presence.subscribe(LEASE + this.node, () => {});
    this.#stopNews = await shareNews(this.node, this.colyseus.presence, matches);
    this.#matches = matches;
    const address = this.#address ?? this.#ownAddress(http.address() as AddressInfo);
    await this.#members.join(this.node, address);
    log.info({ node: this.node, address }, "Joined the cluster");
  }

  leave(): void {
    this.#stopNews?.();
    this.#matches = undefined;
    this.#members.leave();
    this.#relay.cut();
  }

  /** If it listens on every address, the one from which it reaches Redis is on a network that the nodes share. */
  #ownAddress({ address, port }: AddressInfo): string {
    return hostAndPort(
      isWildcard(address) ? (this.#redis.stream.localAddress ?? "localhost") : address,
      port,
    );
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
