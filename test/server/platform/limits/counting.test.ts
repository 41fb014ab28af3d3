import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Limits } from "../../../../server/platform/limits/limits.ts";
import { COUNTS, PLAYER_RATES, RATES } from "../../../../server/platform/limits/values.ts";
import { DAY_MS, MINUTE_MS } from "../../../../server/platform/time/spans.ts";
import { times } from "../../../../shared/util/collections.ts";
import { FakeClock } from "../../../support/clock.ts";
import { describeWith } from "../../../support/needs.ts";
import { startRedis } from "../../../support/redis.ts";

const ADDRESS = "192.0.2.1";

/** Makes `count` attempts at once, and resolves with how many were allowed. */
async function allowed(count, attempt) {
  const results = await Promise.allSettled(times(count, attempt));
  for (const { reason } of results) if (reason) expect(reason.refusal?.code).toBe("too-many");
  return results.filter(({ status }) => status === "fulfilled").length;
}

const signUps = (limits, count) => allowed(count, () => limits.consume("players", ADDRESS));
const lobbies = (limits, count) => allowed(count, () => limits.lobbies.acquire(ADDRESS));

function testWindows(open) {
  test("a refusal gives the time left in the window, after which the count starts again", async () => {
    const { clock, a } = await open();
    await clock.advanceBy(15 * MINUTE_MS);
    expect(await signUps(a, RATES.players.most + 1)).toBe(RATES.players.most);
    await expect(a.consume("players", ADDRESS)).rejects.toMatchObject({ seconds: 45 * 60 });
    await a.consume("players", "192.0.2.2");
    await clock.advanceBy(45 * MINUTE_MS - 1);
    await expect(a.consume("players", ADDRESS)).rejects.toMatchObject({ seconds: 1 });
    await clock.advanceBy(1);
    await a.consume("players", ADDRESS);
  });

  test.each([-DAY_MS, -1000, 1000, DAY_MS])(
    "a step of %i ms in the system clock locks nobody out",
    async (step) => {
      const { clock, a } = await open();
      await clock.advanceBy(5000);
      await allowed(PLAYER_RATES.say.most, () => a.throttle("say", "ann"));
      await expect(a.throttle("say", "ann")).rejects.toThrow(/too fast/);
      vi.setSystemTime(Date.now() + step);
      onTestFinished(() => void vi.useRealTimers());
      clock.stepBy(step);
      await clock.advanceBy(PLAYER_RATES.say.spanMs);
      expect(await allowed(10, () => a.throttle("say", "ann"))).toBe(PLAYER_RATES.say.most);
    },
  );
}

describe("one node", () => {
  testWindows(() => {
    const clock = new FakeClock();
    return { clock, a: new Limits(1, clock) };
  });
});

describeWith("redis", "two nodes", (program) => {
  async function open() {
    const clock = new FakeClock();
    const redis = await startRedis(program);
    // Like the cluster's client, these queue commands for as long as an outage lasts.
    const clients = times(2, () =>
      new Redis(redis.url, { maxRetriesPerRequest: null, retryStrategy: () => 20 }).on("error", () => {}),
    );
    onTestFinished(() => {
      for (const client of clients) client.disconnect();
      return redis.remove();
    });
    const all = (event) =>
      Promise.all(clients.map((client) => new Promise((resolve) => client.once(event, resolve))));
    await all("ready");
    const [a, b] = clients.map((client) => new Limits(1, clock, client));
    // Redis answers each client in order, so this follows all that they have sent.
    const flush = () => Promise.all(clients.map((client) => client.ping()));
    return { clock, redis, a, b, all, flush };
  }

  testWindows(open);

  test("share the rates of an address and of a player", async () => {
    const { a, b } = await open();
    expect(await signUps(a, 150)).toBe(150);
    expect(await signUps(b, 150)).toBe(RATES.players.most - 150);
    await allowed(PLAYER_RATES.ping.most, () => a.throttle("ping", "ann"));
    await expect(b.throttle("ping", "ann")).rejects.toThrow(/too fast/);
  });

  test("refuse a right code on one node after too many wrong ones on the other", async () => {
    const { a, b } = await open();
    await allowed(RATES.guesses.most - 1, () => a.guess(ADDRESS, false));
    expect(await allowed(3, () => b.guess(ADDRESS, true))).toBe(3);
    await a.guess(ADDRESS, false);
    await expect(b.guess(ADDRESS, true)).rejects.toThrow(/wrong codes/);
  });

  test("share what an address holds for as long as it is held, or until its node dies", async () => {
    const { clock, a, b, flush } = await open();
    const release = await a.lobbies.acquire(ADDRESS);
    expect(await lobbies(a, 149)).toBe(149);
    expect(await lobbies(b, 100)).toBe(COUNTS.lobbiesPerAddress - 150);
    await clock.advanceBy(3 * MINUTE_MS);
    await flush();
    await expect(b.lobbies.check(ADDRESS)).rejects.toThrow(/following the lobby/);
    release();
    await flush();
    expect(await lobbies(b, 2)).toBe(1);

    a.stop();
    await clock.advanceBy(MINUTE_MS);
    expect(await lobbies(b, 200)).toBe(149);
  });

  test("each count for themselves while Redis is down, and together once it is back", async () => {
    const { clock, redis, a, b, all, flush } = await open();
    await lobbies(a, 150);
    await Promise.all([all("close"), redis.stop()]);
    for (const node of [a, b]) expect(await signUps(node, 250)).toBe(RATES.players.most);
    expect(await lobbies(a, 100)).toBe(COUNTS.lobbiesPerAddress - 150);

    await Promise.all([all("ready"), redis.start()]);
    await clock.advanceBy(RATES.players.spanMs);
    await flush();
    expect((await signUps(a, 150)) + (await signUps(b, 150))).toBe(RATES.players.most);
    expect(await lobbies(b, 1)).toBe(0);
  });

  test("do not wait for a Redis that has frozen", async () => {
    const { redis, a } = await open();
    redis.freeze();
    expect(await signUps(a, 250)).toBe(RATES.players.most);
    expect(await lobbies(a, 250)).toBe(COUNTS.lobbiesPerAddress);
    await a.guess(ADDRESS, true);
  });
});
