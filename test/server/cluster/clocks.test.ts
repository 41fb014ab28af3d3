import { expect, test } from "vitest";
import { startMatch } from "../../support/visitors.ts";
import { describeCluster, rejoin } from "./nodes.ts";

const TIMED = { clock: "turn", turnSeconds: 60, reserveSeconds: 0 };

describeCluster("turn clocks in a cluster", (cluster) => {
  const stored = async (code) =>
    Number((await cluster.sql(`select due from deadlines where match = '${code}' and kind = 'turn'`))[0].due);

  test("a failover is given back until the mover has returned, and moving between live nodes gains nothing", async () => {
    const [first, second, third] = await Promise.all([cluster.node(), cluster.node(), cluster.node()]);
    const { code, players } = await startMatch(first.origin, "horror", [["mara"], ["teo"]], {}, TIMED);
    const [ann, bo] = players.map(({ player }) => player);
    const due = await stored(code);
    const serviceTime = async () =>
      Number((await cluster.sql("select max(service_time) as time from heartbeats"))[0].time);

    await first.kill();
    const killedAt = await serviceTime();
    const visitors = [await rejoin(second, code, bo)];
    await expect.poll(serviceTime).toBeGreaterThan(killedAt + 4_000);
    visitors.push(await rejoin(second, code, ann));
    const credited = await stored(code);
    // A node's own reading may trail the highest by one heartbeat.
    expect(credited - due).toBeGreaterThanOrEqual(2_000);

    await Promise.all(visitors.map((visitor) => visitor.leave()));
    await expect.poll(async () => (await cluster.listings())[code]).toBeUndefined();
    // A node that trails would take the turn to start in its future, and start it afresh.
    const startedAt = credited - TIMED.turnSeconds * 1000;
    await expect
      .poll(() => cluster.sql(`select node from heartbeats where service_time >= ${startedAt}`))
      .toHaveLength(2);
    await rejoin(third, code, ann);
    expect(await stored(code)).toBe(credited);
  });
});
