import { once } from "node:events";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import { OperatorError } from "../platform/errors.ts";
import { log, logError } from "../platform/log.ts";

const RETRY_MS = 250;
const PATIENCE_MS = 5_000;

/** A client that never gives up. Its commands wait out an outage, as Colyseus leaves many of them uncaught. */
export async function connectRedis(url: string): Promise<Redis> {
  const redis = new Redis(url, {
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
    connectTimeout: PATIENCE_MS,
    socketTimeout: PATIENCE_MS,
    keepAlive: PATIENCE_MS,
  });
  try {
    await once(redis, "ready");
    return redis;
  } catch (error) {
    redis.disconnect();
    // The address may hold a password, so it is not repeated.
    const { message, code } = error as NodeJS.ErrnoException;
    throw new OperatorError(`Redis at REDIS_URL cannot be reached: ${message || code}.`);
  }
}

/** For a question that must not wait out an outage. Gives undefined if Redis is away, or goes before it answers. */
export function ifConnected<T>(redis: Redis, ask: () => Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const giveUp = () => resolve(undefined);
    if (redis.status !== "ready") return giveUp();
    redis.once("close", giveUp);
    ask()
      .then(resolve, reject)
      .finally(() => redis.off("close", giveUp));
  });
}

/** Colyseus's presence, with one line in the log for each outage and not one for each try. */
export class Presence extends RedisPresence {
  /** `onReturn` is called when it listens again after a gap. */
  constructor(redis: Redis, onReturn: () => void) {
    super(redis);
    let isDown = false;
    for (const client of [this.pub, this.sub]) {
      client.removeAllListeners("error").on("error", ({ message, code }: NodeJS.ErrnoException) => {
        if (!isDown) log.warn(`Redis cannot be reached: ${message || code}`);
        isDown = true;
      });
    }
    this.sub.on("ready", () => {
      if (isDown) log.info("Redis is back");
      isDown = false;
      onReturn();
    });
  }

  /** The subscriber only listens, so it would never notice a connection that has gone silent. */
  pingSubscriber(): void {
    if (this.sub.status === "ready") this.sub.ping().catch(() => {});
  }

  /** Colyseus waits for one of these before it closes its rooms, and a node must stop while Redis is down. */
  override async hdel(key: string, field: string): Promise<boolean> {
    super.hdel(key, field).catch(logError);
    return true;
  }
}
