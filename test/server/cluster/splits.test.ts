import { beforeAll, expect, onTestFinished, test } from "vitest";
import { gang } from "../../support/hive.ts";
import { openTables } from "../../support/lobby.ts";
import { freePort } from "../../support/ports.ts";
import { startTcpProxy } from "../../support/tcp-proxy.ts";
import { call, newPlayer, startMatch, Visitor } from "../../support/visitors.ts";
import { Seeker } from "../features/queue/seeker.ts";
import { closing, describeCluster, keepTrying, rejoin } from "./nodes.ts";

const DEPLOY = [0, 3].map((at) => ({ type: "deploy", at }));

describeCluster("a cluster with a split network", (cluster) => {
  let healthy: { origin: string };
  beforeAll(async () => {
    healthy = await cluster.node();
  });

  async function startNode(env) {
    const node = await cluster.node(env);
    onTestFinished(() => node.kill());
    return node;
  }

  /** A node that reaches the service at `setting` through a `link` of its own. */
  async function nodeWithLink(setting) {
    const link = await startTcpProxy(cluster.env()[setting]);
    onTestFinished(() => link.close());
    return { link, node: await startNode({ [setting]: link.url }) };
  }

  async function duelOn({ origin }) {
    const { code, players } = await startMatch(origin, "hive", [gang("Rats"), gang("Cogs")]);
    return { code, sides: players[0].table.order.map((seat) => players[seat]) };
  }

  const readiness = async ({ origin }) => (await fetch(`${origin}/readyz`)).status;
  const holderOf = async (code) => JSON.parse((await cluster.listings())[code] ?? "{}").processId;

  test.each([
    ["REDIS_URL", "cut"],
    ["REDIS_URL", "close"],
    ["DATABASE_URL", "cut"],
    ["DATABASE_URL", "close"],
  ])("a node that alone loses %s (%s) hands over its rooms, queue and lobby", async (setting, fault) => {
    await expect.poll(() => holderOf("queue")).toBeUndefined();
    const { node, link } = await nodeWithLink(setting);
    const { code, sides } = await duelOn(node);
    const id = await holderOf(code);
    const waiter = await newPlayer(node.origin, "Wes");
    const queue = () => Seeker.open(node.origin, "/queues/duel/join", waiter);
    const waiting = await queue();
    const lobby = await fetch(`${node.origin}/api/lobby`, { headers: { accept: "text/event-stream" } });

    await Promise.all([...[...sides, waiting].map(closing), lobby.text(), link[fault]()]);
    expect(await readiness(node)).toBe(503);

    const back = await rejoin(node, code, sides[0].player);
    expect(await back.play(DEPLOY[0])).toEqual({ version: 2 });
    expect(await holderOf(code)).not.toBe(id);
    await (await keepTrying(queue)).room.leave();
    if (fault === "close") return;

    link.heal();
    await expect.poll(() => readiness(node)).toBe(200);
    await expect
      .poll(async () => {
        const [table] = await openTables(node, 1);
        return (await call(node.origin, "POST", `/tables/${table}/join`)).body.processId;
      })
      .toBe(id);
    await (await rejoin(node, code, sides[1].player)).play(DEPLOY[1]);
    await back.reach(3);
  });

  test("a node that hears from neither Redis nor its peers learns from the store that a room was taken", async () => {
    // A Redis of its own keeps it from knowing any peer.
    const redis = await cluster.anotherRedis();
    onTestFinished(() => redis.remove());
    const node = await startNode({ REDIS_URL: redis.url });
    const [taken, kept] = [await duelOn(node), await duelOn(node)];
    await redis.stop();

    await Promise.all([...taken.sides.map(closing), rejoin(healthy, taken.code, taken.sides[0].player)]);
    expect(await kept.sides[0].play(DEPLOY[0])).toEqual({ version: 2 });
  });

  test("a node whose connections to Redis go silent makes new ones, and hears the others again", async () => {
    const { node, link } = await nodeWithLink("REDIS_URL");
    link.silence();
    await expect.poll(link.countSilent).toBe(0);
    await expect.poll(() => readiness(node)).toBe(200);
    const { code, sides } = await duelOn(node);
    expect(await (await rejoin(healthy, code, sides[0].player)).play(DEPLOY[0])).toEqual({ version: 2 });
  });

  test("a node that its peers cannot reach keeps a room only while a client can reach it", async () => {
    const node = await startNode({ HOLDOUT_NODE_ADDRESS: `127.0.0.1:${await freePort()}` });
    const { code, sides } = await duelOn(node);
    await expect(Visitor.join(healthy.origin, code)).rejects.toThrow();
    expect(await sides[0].play(DEPLOY[0])).toEqual({ version: 2 });

    // The unused reservation would keep the room open, and each further try would add another.
    await Promise.all(sides.map((side) => side.leave()));
    expect(await (await rejoin(healthy, code, sides[1].player)).play(DEPLOY[1])).toEqual({ version: 3 });
  });

  test("while PostgreSQL is down for all, rooms stay open and say why nothing can be played", async () => {
    const node = await startNode();
    const { sides } = await duelOn(node);
    const outage = cluster.postgres.crashFor(6_000);
    for (const each of [node, healthy]) await expect.poll(() => readiness(each)).toBe(503);
    expect(await sides[0].refusal("intent", sides[0].wish(DEPLOY[0]))).toMatchObject({ code: "store-down" });
    await outage;
    expect(await keepTrying(() => sides[0].play(DEPLOY[0]))).toEqual({ version: 2 });
  });
});
