import { once } from "node:events";
import { Redis } from "ioredis";
import { OperatorError } from "../platform/errors.ts";
import { log } from "../platform/log.ts";

const RETRY_MS = 250;
const TIMEOUT_MS = 5_000;

export interface RedisClients {
  readonly redis: Redis;
  /** A connection that has subscribed can run no other commands. */
  readonly subscriber: Redis;
}

/** Both clients reconnect for ever, and queue their commands during an outage. */
export async function connectRedis(url: string): Promise<RedisClients> {
  const redis = new Redis(url, {
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
    connectTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
    keepAlive: TIMEOUT_MS,
  });
  try {
    await once(redis, "ready");
  } catch (error) {
    redis.disconnect();
    // The URL may hold a password, so it is not printed.
    const { message, code } = error as NodeJS.ErrnoException;
    throw new OperatorError(`Redis at REDIS_URL cannot be reached: ${message || code}.`);
  }
  // The ready check sends INFO, which Redis refuses once a connection has subscribed.
  const clients = { redis, subscriber: redis.duplicate({ enableReadyCheck: false }) };
  logOutages(clients);
  return clients;
}

/** One line for each outage, not one for each retry. */
function logOutages({ redis, subscriber }: RedisClients): void {
  let isDown = false;
  for (const client of [redis, subscriber]) {
    client.on("error", ({ message, code }: NodeJS.ErrnoException) => {
      if (!isDown) log.warn(`Redis cannot be reached: ${message || code}`);
      isDown = true;
    });
  }
  subscriber.on("ready", () => {
    if (isDown) log.info("Redis is back");
    isDown = false;
  });
}

/** For commands that must not wait out an outage. Gives undefined if the connection is down, or drops first. */
export function ifConnected<T>(redis: Redis, commands: () => Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const giveUp = () => resolve(undefined);
    if (redis.status !== "ready") return giveUp();
    redis.once("close", giveUp);
    commands()
      .then(resolve, reject)
      .finally(() => redis.off("close", giveUp));
  });
}
