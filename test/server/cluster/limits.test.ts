import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { call, newPlayer, newTable } from "../../support/visitors.ts";
import { Wire } from "../../support/wire.ts";
import { describeCluster } from "./nodes.ts";

describeCluster("limits in a cluster", (cluster) => {
  test("sockets count under the visitor's address, whichever node relays them, and requests outlast Redis", async () => {
    const env = { HOLDOUT_TRUST_PROXY: "loopback" };
    const [a, b] = await Promise.all([cluster.node(env), cluster.node(env)]);
    const redis = new Redis(cluster.redis.url).on("error", () => {});
    onTestFinished(() => redis.disconnect());
    async function sockets() {
      const keys = await redis.keys("holdout:limit:socketsPerAddress:*");
      const latest = keys.sort().at(-1);
      return latest && [latest.split(":").at(-1), Number(await redis.get(latest))];
    }

    const host = await newPlayer(a.origin, "Ann");
    const wires = [];
    for (const [home, entry] of [
      [a, a],
      [a, b],
      [b, a],
    ]) {
      const path = `/tables/${await newTable(home.origin, host, "horror")}/join`;
      const { body } = await call(home.origin, "POST", path, { headers: { "x-forwarded-for": "192.0.2.1" } });
      wires.push(await Wire.open(entry.origin, body));
    }
    await expect.poll(sockets).toEqual(["192.0.2.1", 3]);
    await wires.pop().leave();
    await expect.poll(sockets).toEqual(["192.0.2.1", 2]);

    await cluster.redis.stop();
    for (const { origin } of [a, b]) expect((await call(origin, "GET", "/me", host)).status).toBe(200);
  });
});
