import { type IRoomCache, matchMaker } from "@colyseus/core";
import type { Redis } from "ioredis";
import { Refused } from "../../shared/engine/refusal.ts";
import { NODE_UNREACHABLE } from "../rooms/join.ts";
import { LEASE_PREFIX, type Membership } from "./membership.ts";
import { ifConnected } from "./redis.ts";

/** A hash from a room's id to its listing, whose `processId` is the node that has claimed it. */
const ROOMS = "holdout:rooms";

/** The start of each script. ARGV is a room's id, a node's id and, for CLAIM, a listing. */
const LOOK_UP = `
  local listing = redis.call("HGET", KEYS[1], ARGV[1])
  local owner = listing and cjson.decode(listing).processId
  local lease = owner and "${LEASE_PREFIX}" .. owner
  local isTaken = owner and owner ~= ARGV[2]
    and redis.call("EXISTS", lease) == 1 and redis.call("PUBSUB", "NUMSUB", lease)[2] > 0`;

const FIND = `${LOOK_UP}
  return isTaken and listing`;

const CLAIM = `${LOOK_UP}
  if isTaken then return 0 end
  redis.call("HSET", KEYS[1], ARGV[1], ARGV[3])
  return 1`;

const RELEASE = `${LOOK_UP}
  if owner == ARGV[2] then redis.call("HDEL", KEYS[1], ARGV[1]) end`;

/** Which node has which room. A claim excludes other nodes only while its owner is alive. */
export class RoomClaims {
  readonly #redis: Redis;
  readonly #membership: Membership;

  constructor(redis: Redis, membership: Membership) {
    this.#redis = redis;
    this.#membership = membership;
  }

  /** Resolves to false if another live node has the room. */
  async claim(room: IRoomCache): Promise<boolean> {
    return (await this.#redis.eval(CLAIM, 1, ROOMS, room.roomId, room.processId, JSON.stringify(room))) === 1;
  }

  /** Does nothing if another node has claimed the room since. */
  async release({ roomId, processId }: IRoomCache): Promise<void> {
    await this.#redis.eval(RELEASE, 1, ROOMS, roomId, processId);
  }

  /** Skipped during an outage: a stopping node cannot wait, and a dead node's claims exclude nobody. */
  async releaseWhere(isStale: (room: IRoomCache) => boolean): Promise<void> {
    await ifConnected(this.#redis, async () => {
      const rooms = (await this.#redis.hvals(ROOMS)).map(parseListing);
      await Promise.all(rooms.filter(isStale).map((room) => this.release(room)));
    });
  }

  /** The room's listing, if another live node has it. Refuses if Redis cannot say. */
  async findRemote(roomId: string): Promise<IRoomCache | undefined> {
    const listing = await this.#read(() => this.#redis.eval(FIND, 1, ROOMS, roomId, matchMaker.processId));
    if (listing === undefined) throw new Refused(NODE_UNREACHABLE);
    return typeof listing === "string" ? parseListing(listing) : undefined;
  }

  /** The node, alive or not, that has claimed each room. Undefined if Redis cannot say. */
  async ownersOf(roomIds: readonly string[]): Promise<(string | undefined)[] | undefined> {
    if (roomIds.length === 0) return [];
    const listings = await this.#read(() => this.#redis.hmget(ROOMS, ...roomIds));
    return listings?.map((listing) => (listing ? parseListing(listing).processId : undefined));
  }

  /** Without a lease, Redis may have just come back empty, so its answers are not trusted. */
  async #read<T>(command: () => Promise<T>): Promise<T | undefined> {
    return this.#membership.isMember ? ifConnected(this.#redis, command) : undefined;
  }
}

function parseListing(json: string): IRoomCache {
  return JSON.parse(json);
}
