import { setTimeout as delay } from "node:timers/promises";
import { type IRoomCache, matchMaker } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import type { Redis } from "ioredis";
import { Refused } from "../../shared/engine/refusal.ts";
import { logError } from "../platform/log.ts";
import { NODE_UNREACHABLE } from "../rooms/join.ts";
import { LEASE_PREFIX, type Membership } from "./membership.ts";
import { ifConnected } from "./redis.ts";

/** The hash in which Colyseus's driver lists rooms by id. */
const ROOMS = "roomcaches";

/** A room is listed a moment before it listens, and a call made in between would be lost. */
const OPENING = { looks: 50, gapMs: 20 };

/** Each script is given a room's id and a node's name. */
const LOOK_UP = `
  local listing = redis.call("HGET", KEYS[1], ARGV[1])
  local holder = listing and cjson.decode(listing).processId
  local lease = holder and "${LEASE_PREFIX}" .. holder
  local isAnothers = holder and holder ~= ARGV[2]
    and redis.call("EXISTS", lease) == 1 and redis.call("PUBSUB", "NUMSUB", lease)[2] > 0`;

/** The listing, if another node has the room and is alive, and whether the room listens for calls. */
const FIND = `${LOOK_UP}
  return isAnothers and { listing, redis.call("PUBSUB", "NUMSUB", "$" .. ARGV[1])[2] } or {}`;

const TAKE = `${LOOK_UP}
  if isAnothers then return 0 end
  redis.call("HSET", KEYS[1], ARGV[1], ARGV[3])
  return 1`;

const RELEASE = `${LOOK_UP}
  if holder == ARGV[2] then redis.call("HDEL", KEYS[1], ARGV[1]) end`;

/**
 * Which node has which room. The stock driver lets any node overwrite or delete any listing, which gives
 * twins when a room's id is its table's code.
 */
export class RoomList extends RedisDriver {
  readonly #redis: Redis;
  readonly #members: Membership;
  /** These are found without Redis, so they can be joined while it is down. */
  readonly #own = new Map<string, IRoomCache>();

  constructor(redis: Redis, members: Membership) {
    super(redis);
    this.#redis = redis;
    this.#members = members;
  }

  get ownIds(): string[] {
    return [...this.#own.keys()];
  }

  isOwn(roomId: string): boolean {
    return this.#own.has(roomId);
  }

  /** Rooms are only ever looked for by id. */
  override async findOne({ roomId = "" }: Partial<IRoomCache>): Promise<IRoomCache> {
    // Colyseus's type for it hides that there may be none.
    return (this.#own.get(roomId) ?? (await this.#findElsewhere(roomId))) as IRoomCache;
  }

  async insert(room: IRoomCache): Promise<boolean> {
    const isTaken = await this.#take(room);
    if (isTaken) this.#own.set(room.roomId, room);
    return isTaken;
  }

  /** Lists a room again, or closes it if another node has opened it meanwhile. */
  override async persist(room: IRoomCache): Promise<boolean> {
    const isKept = await this.#take(room);
    const stillOpen = this.#own.get(room.roomId) === room;
    if (!isKept && stillOpen) matchMaker.getLocalRoomById(room.roomId)?.onBeforeShutdown();
    return isKept;
  }

  /** No node reads another's count of clients, so a join need not wait for Redis to store it. */
  override async update(): Promise<boolean> {
    return true;
  }

  override async remove(roomId: string): Promise<boolean> {
    const room = this.#own.get(roomId);
    if (room) this.#release(room).catch(logError);
    return this.#own.delete(roomId);
  }

  /** Unlists a node's rooms, but for those that are open here. */
  override async cleanup(processId: string): Promise<void> {
    // A node that is stopping cannot wait for Redis, and a dead node's listings do no harm.
    await ifConnected(this.#redis, async () => {
      const rooms = await this.query({ processId });
      const isOpen = ({ roomId }: IRoomCache) => this.#own.get(roomId)?.processId === processId;
      await Promise.all(rooms.filter((room) => !isOpen(room)).map((room) => this.#release(room)));
    });
  }

  /** Makes Redis say which rooms this node has, whatever it says now. */
  async restore(): Promise<void> {
    await Promise.all([...this.#own.values()].map((room) => this.persist(room)));
    await this.cleanup(matchMaker.processId);
  }

  /** The presence closes the connection, which the two share. */
  override async shutdown(): Promise<void> {}

  async #findElsewhere(roomId: string): Promise<IRoomCache | undefined> {
    for (let looks = 0; looks < OPENING.looks && this.#members.isMember; looks++) {
      const found = await ifConnected(this.#redis, () =>
        this.#redis.eval(FIND, 1, ROOMS, roomId, matchMaker.processId),
      );
      if (!found) break;
      const [listing, listeners] = found as [string?, number?];
      if (!listing) return undefined;
      if (listeners) return JSON.parse(listing);
      await delay(OPENING.gapMs);
    }
    throw new Refused(NODE_UNREACHABLE);
  }

  async #take(room: IRoomCache): Promise<boolean> {
    return (await this.#redis.eval(TAKE, 1, ROOMS, room.roomId, room.processId, JSON.stringify(room))) === 1;
  }

  #release({ roomId, processId }: IRoomCache): Promise<unknown> {
    return this.#redis.eval(RELEASE, 1, ROOMS, roomId, processId);
  }
}
