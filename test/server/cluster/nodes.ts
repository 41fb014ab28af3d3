import { Redis } from "ioredis";
import { afterAll, beforeAll, expect } from "vitest";
import { describeWith } from "../../support/needs.ts";
import { startPostgres } from "../../support/postgres.ts";
import { buildProgram } from "../../support/process.ts";
import { startRedis } from "../../support/redis.ts";
import { query } from "../../support/stores.ts";
import { Visitor } from "../../support/visitors.ts";

/** A suite with a Redis and a PostgreSQL of its own, on which it can start nodes as real processes. */
export function describeCluster(name, suite) {
  describeWith("postgres", name, (pgCtl) =>
    describeWith("redis", "with Redis", (redisServer) => {
      const cluster = {
        env: () => ({ REDIS_URL: cluster.redis.url, DATABASE_URL: cluster.postgres.url }),
        node: (env) => cluster.program.serve({ ...cluster.env(), ...env }),
        anotherRedis: () => startRedis(redisServer),
        sql: async (text) => (await query(cluster.postgres.url, text)).rows,
        listings: () => ask((client) => client.hgetall("holdout:rooms")),
        /** Tells the nodes of a change that a test has made in the store. */
        announce: (code) => ask((client) => client.publish("holdout:changes", JSON.stringify({ code }))),
      };
      function ask(question) {
        const client = new Redis(cluster.redis.url);
        return question(client).finally(() => client.disconnect());
      }
      beforeAll(async () => {
        [cluster.program, cluster.redis, cluster.postgres] = await Promise.all([
          buildProgram(),
          startRedis(redisServer),
          startPostgres(pgCtl),
        ]);
      });
      afterAll(async () => {
        await cluster.program.remove();
        await Promise.all([cluster.redis.remove(), cluster.postgres.remove()]);
      });
      suite(cluster);
    }),
  );
}

/** Tries until it works, as a browser does. */
export async function keepTrying(attempt) {
  let result: unknown;
  await expect.poll(async () => (result = await attempt())).toBeDefined();
  return result;
}

export const rejoin = ({ origin }, code, player) => keepTrying(() => Visitor.join(origin, code, player));

export const closing = ({ room }) => new Promise((resolve) => room.onLeave(resolve));
