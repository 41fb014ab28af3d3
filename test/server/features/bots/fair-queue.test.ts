import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { FairQueue } from "../../../../server/features/bots/fair-queue.ts";
import { Pool } from "../../../../server/features/bots/pool.ts";
import { times } from "../../../../shared/util/collections.ts";
import { FakeClock } from "../../../support/clock.ts";
import { startTestServer } from "../../../support/server.ts";
import { describeStores } from "../../../support/stores.ts";
import { call, newPlayer, Visitor } from "../../../support/visitors.ts";

/** A queue of one thread, on a clock that only its tasks move. */
function simulated() {
  let now = 0;
  const queue = new FairQueue(1, () => now);
  const order = [];
  const run = (group, ms) =>
    queue.run(group, async () => {
      await setImmediate();
      order.push(group);
      now += ms;
    });
  return { queue, order, run };
}

test("a newcomer waits for the task that is running, not for another group's backlog", async () => {
  const { order, run } = simulated();
  const backlog = times(300, () => run("a", 10));
  await backlog[99];
  await run("b", 10);
  expect(order.indexOf("b")).toBe(101);
  await Promise.all(backlog);
});

test("time is shared, not turns, and pausing between tasks resets nothing", async () => {
  const { order, run } = simulated();
  const quick = times(200, () => run("quick", 1));
  for (const _ of times(4, Number)) await run("slow", 50);
  expect(order.filter((group) => group === "quick").length).toBeGreaterThanOrEqual(150);
  await Promise.all(quick);
});

test("a task that fails gives up its place", async () => {
  const { queue, order, run } = simulated();
  const failing = queue.run("a", () => Promise.reject(new Error("Broken")));
  await Promise.all([expect(failing).rejects.toThrow("Broken"), run("a", 1)]);
  expect(order).toEqual(["a"]);
});

describeStores("bots' thinking time", (newLocation) => {
  test("is shared by address, whoever the players are, after a restart too", async () => {
    const setup = { location: await newLocation(), clock: new FakeClock() };
    const env = { HOLDOUT_TRUST_PROXY: "loopback", HOLDOUT_BOT_PAUSE_MS: "500" };
    const first = await startTestServer({ ...setup, env });
    const codes = [];
    for (const address of [...times(6, () => "203.0.113.1"), "203.0.113.2"]) {
      const player = await newPlayer(first.origin, "Ann");
      const asked = { token: player.token, body: { atOnce: true }, headers: { "x-forwarded-for": address } };
      const { code } = (await call(first.origin, "POST", "/queues/co-op/bots", asked)).body;
      const ann = await Visitor.join(first.origin, code, player);
      await ann.sit();
      await ann.until(() => ann.content && ann.view.table);
      await ann.play({ type: "endTurn", model: "mara" });
      codes.push(code);
    }
    const stored = await first.store.db.selectFrom("matches").selectAll().execute();
    expect(JSON.stringify(stored)).not.toContain("203.0.113");
    await first.stop();

    const queued = vi.spyOn(FairQueue.prototype, "run");
    const thought = vi.spyOn(Pool.prototype, "run");
    onTestFinished(() => vi.restoreAllMocks());
    const second = await startTestServer({ ...setup, env });
    onTestFinished(() => second.stop());
    await setup.clock.advanceBy(5000);
    const thinks = () => thought.mock.calls.filter(([name]) => name === "think");
    await expect.poll(() => thinks().length, { timeout: 60_000 }).toBeGreaterThanOrEqual(codes.length);

    const groups = queued.mock.calls.slice(0, codes.length).map(([group]) => group);
    const sizes = [...new Set(groups)].map((group) => groups.filter((each) => each === group).length);
    expect(sizes.sort()).toEqual([1, 6]);
  });
});
