import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { COUNTS } from "../../../server/platform/limits/values.ts";
import { times } from "../../../shared/util/collections.ts";
import { gang } from "../../support/hive.ts";
import { openTables } from "../../support/lobby.ts";
import { freePort } from "../../support/ports.ts";
import { startPushService } from "../../support/push-service.ts";
import { call, newPlayer, newTable, startMatch, Visitor } from "../../support/visitors.ts";
import { Seeker } from "../features/queue/seeker.ts";
import { takeTurn } from "../features/ratings/tables.ts";
import { closing, describeCluster, keepTrying, rejoin } from "./nodes.ts";

const GANGS = [gang("Rats"), gang("Cogs")];
const DEPLOY = [0, 3].map((at) => ({ type: "deploy", at }));

const service = await startPushService();
afterAll(() => service.stop());

describeCluster("a cluster", (cluster) => {
  const node = () => cluster.node({ HOLDOUT_PUSH_HOSTS: service.origin });
  const nodes = {};
  beforeAll(async () => {
    [nodes.a, nodes.b] = await Promise.all([node(), node()]);
  });

  const get = async ({ origin }, path) => (await call(origin, "GET", path)).body;
  const listed = async (node, list = "open") =>
    (await get(node, "/lobby"))[list].listings.map(({ code }) => code);
  const queue = ({ origin }, id, player) => Seeker.open(origin, `/queues/${id}/join`, player);
  const newPlayers = (...names) => Promise.all(names.map((name) => newPlayer(nodes.a.origin, name)));
  const actionsOf = (code) =>
    cluster.sql(`select version, seat, intent_id, events from actions where match = '${code}' order by 1`);

  /** A Hinterhive match whose room is on `home`, with its players in the order in which they deploy. */
  async function duelOn(home, options, settings) {
    const { code, players } = await startMatch(home.origin, "hive", GANGS, options, settings);
    return { code, sides: players[0].table.order.map((seat) => players[seat]) };
  }

  /** Two players queue at different nodes, and get a table. */
  async function pairUp(known) {
    const players = known ?? (await newPlayers("Ann", "Bob"));
    const seekers = await Promise.all(
      [nodes.a, nodes.b].map((node, index) => keepTrying(() => queue(node, "duel", players[index]))),
    );
    for (const seeker of seekers) await seeker.answer("accept");
    const [first, second] = await Promise.all(seekers.map((seeker) => seeker.reach("matched")));
    expect(first.table).toBe(second.table);
    return { code: first.table, players };
  }

  test("an offer of a rematch is answered from another node than its table's", async () => {
    const [ann, bob] = (await duelOn(nodes.a)).sides;
    await bob.request("resign");
    async function offer(asker) {
      const { code } = await asker.request("rematch");
      const there = await Visitor.join(nodes.b.origin, code, asker.player);
      await there.sit();
      return there;
    }
    const declined = await offer(ann);
    await bob.request("declineRematch");
    await declined.until(() => declined.turnedAway);
    expect(declined.turnedAway.closed).toBe("declined");

    const agreed = await offer(bob);
    const { code } = await ann.request("rematch");
    await (await Visitor.join(nodes.b.origin, code, ann.player)).sit();
    await agreed.reach(1);
    await ann.until(() => ann.view.offer?.status === "started");
  });

  test("a deletion at one node closes the player's socket at another, and says why", async () => {
    const [host, gone] = await newPlayers("Ann", "Bob");
    const visitor = await Visitor.join(nodes.a.origin, await newTable(nodes.a.origin, host, "hive"), gone);
    await Promise.all([closing(visitor), call(nodes.b.origin, "DELETE", "/me", gone)]);
    expect(visitor.turnedAway.message).toMatch(/^Your profile has been deleted/);
  });

  test("a rename at one node reaches a seat and a spectator at another", async () => {
    const { code, sides } = await duelOn(nodes.a);
    const [fan] = await newPlayers("Fan");
    const { room } = await Visitor.join(nodes.a.origin, code, fan);
    const rename = ({ token }, name) => call(nodes.b.origin, "PATCH", "/me", { token, body: { name } });
    await rename(sides[0].player, "Cy");
    await rename(fan, "Di");
    const names = () => [...room.state.seats, ...room.state.watchers].map(({ name }) => name);
    await expect.poll(names).toEqual(expect.arrayContaining(["Cy", "Di"]));
  });

  test("players who enter by different nodes share one room", async () => {
    const { code, sides } = await duelOn(nodes.a);
    const relayed = await Visitor.join(nodes.b.origin, code, sides[0].player);
    await relayed.play(DEPLOY[0]);
    await sides[1].reach(2);
    await sides[1].play(DEPLOY[1]);
    await relayed.reach(3);
    expect(relayed.view).toEqual(sides[1].view);
  });

  test("a room's refusal reaches someone who enters by another node", async () => {
    const strict = await cluster.node({ HOLDOUT_LIMIT_SCALE: "1" });
    onTestFinished(() => strict.kill("SIGTERM"));
    const [host] = await newPlayers("Ann");
    const code = await newTable(nodes.a.origin, host, "horror");
    await Promise.all(times(COUNTS.tabsPerSeat, () => Visitor.join(strict.origin, code, host)));
    await expect(Visitor.join(nodes.b.origin, code, host)).rejects.toThrow(/open 20 times/);
    // The host has no seat, and counts once.
    expect((await Visitor.join(nodes.b.origin, code)).view.spectators).toBe(2);
  });

  test("joins that race at two nodes never open twin rooms", async () => {
    const codes = await openTables(nodes.a, 20);
    const pairs = await Promise.all(
      codes.map((code) => Promise.all([rejoin(nodes.a, code), rejoin(nodes.b, code)])),
    );
    await Promise.all(pairs.flat().map((visitor) => visitor.until(() => visitor.view.spectators === 2)));
    expect(Object.keys(await cluster.listings())).toEqual(expect.arrayContaining(codes));
    await Promise.all(pairs.flat().map((visitor) => visitor.leave()));
    await expect.poll(async () => Object.keys(await cluster.listings())).not.toContain(codes[0]);
  });

  test("each node's lobby follows the other's tables", async () => {
    await listed(nodes.b);
    const { code, sides } = await duelOn(nodes.a, {}, { listed: true });
    await expect.poll(() => listed(nodes.b, "playing")).toContain(code);
    expect(await listed(nodes.b)).not.toContain(code);
    await sides[0].request("resign");
    await expect.poll(() => listed(nodes.b, "playing")).not.toContain(code);
  });

  test("the queues are one, and fill a table whose room is on another node", async () => {
    const [waiter, host, guest] = await newPlayers("Wes", "Hal", "Gus");
    const waiting = await queue(nodes.a, "free-for-all", waiter);
    expect(await get(nodes.b, "/queues")).toContainEqual(
      expect.objectContaining({ id: "free-for-all", waiting: 1 }),
    );

    const code = await newTable(nodes.b.origin, host, "hive", { teams: 3 });
    const table = await Visitor.join(nodes.b.origin, code, host);
    await table.sit();
    const filling = await Seeker.open(nodes.b.origin, `/tables/${code}/fill`, host);
    await waiting.answer("accept");
    await table.until(() => table.view.seats[1]?.name === "Wes");

    await (await Visitor.join(nodes.b.origin, code, guest)).sit();
    await filling.reach("done");
  });

  test("a midnight falls once, and is told once, with a room or without", async () => {
    const matches = await Promise.all(
      times(6, async () => {
        const { code, sides } = await duelOn(nodes.a, { pace: "daily", quake: false });
        for (const [turn, side] of sides.entries())
          await side.reach(turn + 1).then(() => side.play(DEPLOY[turn]));
        await sides[1].leave();
        const device = service.newDevice();
        await call(nodes.b.origin, "PUT", "/push/subscription", {
          token: sides[1].player.token,
          body: device.subscription,
        });
        return { code, device, stayer: sides[0] };
      }),
    );
    const [watched, ...unwatched] = matches;
    await Promise.all(unwatched.map(({ stayer }) => stayer.leave()));
    await expect.poll(async () => Object.keys(await cluster.listings())).not.toContain(unwatched[0].code);

    const codes = matches.map(({ code }) => `'${code}'`);
    await cluster.sql(`update deadlines set due = 1 where kind = 'midnight' and match in (${codes});
      update matches set revision = revision + 1 where code in (${codes})`);
    await cluster.announce(watched.code);

    await watched.stayer.until(() => watched.stayer.table.day === 2);
    for (const { code, device } of matches) {
      expect(await device.next()).toMatchObject({ tag: code });
      expect((await actionsOf(code)).slice(3)).toMatchObject([{ seat: null }]);
    }
    expect(matches.flatMap(({ device }) => device.unread)).toEqual([]);
  });

  test("a dead node's tables all open at another, and its matches go on", async () => {
    const doomed = await node();
    const { code, sides } = await duelOn(doomed);
    const open = await openTables(doomed, 3);
    await Promise.all(open.map((each) => Visitor.join(doomed.origin, each)));
    const relayed = await Visitor.join(nodes.b.origin, code, sides[1].player);
    await sides[0].play(DEPLOY[0]);

    await Promise.all([closing(relayed), doomed.kill()]);
    await expect.poll(() => listed(nodes.a)).toEqual(expect.arrayContaining(open));
    for (const each of await listed(nodes.a)) await (await rejoin(nodes.a, each)).leave();
    const back = await rejoin(nodes.b, code, sides[1].player);
    expect(await back.play(DEPLOY[1])).toEqual({ version: 3 });
  });

  test("SIGTERM hands a node's matches over, and leaves nothing of it in Redis", async () => {
    const leaving = await node();
    const { code, sides } = await duelOn(leaving);
    const [, exit] = await Promise.all([closing(sides[0]), leaving.kill("SIGTERM")]);
    expect(exit).toEqual([0, null]);
    expect(await cluster.listings()).not.toHaveProperty(code);
    const back = await Visitor.join(nodes.a.origin, code, sides[0].player);
    expect(await back.play(DEPLOY[0])).toEqual({ version: 2 });
  });

  test("a frozen node that wakes writes nothing: one match, one result, one change of rating", async () => {
    const sleeper = await node();
    const { code, players } = await pairUp();
    const old = [];
    for (const [seat, player] of players.entries()) {
      old.push(await Visitor.join(sleeper.origin, code, player));
      await old[seat].sit(GANGS[seat]);
    }
    await Promise.all(old.map((visitor) => visitor.reach(1)));
    const first = old.find(({ player, view, table }) => view.seats[table.order[0]].player === player.id);
    const other = old.find((visitor) => visitor !== first);

    sleeper.kill("SIGSTOP");
    const stale = Promise.allSettled([first.play(DEPLOY[0]), other.request("resign")]);
    const fresh = await rejoin(nodes.a, code, first.player);
    sleeper.kill("SIGCONT");
    await Promise.all(old.map(closing));
    expect(await stale).toMatchObject([{ status: "rejected" }, { status: "rejected" }]);
    expect(await actionsOf(code)).toHaveLength(1);

    const late = await rejoin(sleeper, code, other.player);
    const seats = late.view.seats.map(({ player }) => (player === first.player.id ? fresh : late));
    while (seats[0].table.day < 2) await takeTurn(seats);
    await fresh.request("resign");
    await late.until(() => late.view.status === "over");
    const rated = () =>
      cluster.sql(`select matches from ratings where player in (${players.map(({ id }) => `'${id}'`)})`);
    await expect.poll(rated).toEqual([{ matches: 1 }, { matches: 1 }]);
    await sleeper.kill("SIGTERM");
  });

  test("a frozen queue that wakes seats nobody who has had a table from its successor", async () => {
    const sleeper = await node();
    await expect.poll(() => cluster.listings()).not.toHaveProperty("queue");
    const players = await newPlayers("Ann", "Bob");
    const old = [await queue(sleeper, "duel", players[0]), await queue(sleeper, "duel", players[1])];
    await Promise.all(old.map((seeker) => seeker.reach("offered")));
    sleeper.kill("SIGSTOP");
    for (const { room } of old) room.send("accept");

    // Once that match is over, nothing else keeps them from another.
    const { code } = await pairUp(players);
    const sides = await Promise.all(players.map((player) => rejoin(nodes.a, code, player)));
    for (const [seat, side] of sides.entries()) await side.sit(GANGS[seat]);
    await sides[0].reach(1);
    await sides[0].request("resign");

    sleeper.kill("SIGCONT");
    for (const seeker of old) await seeker.until(() => !seeker.isOpen || seeker.status.phase !== "offered");
    await sleeper.kill("SIGTERM");
    expect(await cluster.sql(`select match from seats where player = '${players[0].id}'`)).toEqual([
      { match: code },
    ]);
  });

  test("rooms play on while Redis is down, and matchmaking recovers unaided when it is back, empty", async () => {
    const { code, sides } = await duelOn(nodes.a);
    const [closed] = await openTables(nodes.a, 1);
    const leaving = await node();
    await duelOn(leaving);
    // So that Redis dies with the node's last questions unanswered.
    cluster.redis.freeze();
    const left = leaving.kill("SIGTERM");
    await expect.poll(leaving.printed).toContain("Stopping");
    await cluster.redis.stop();
    expect(await left).toEqual([0, null]);

    expect(await sides[0].play(DEPLOY[0])).toEqual({ version: 2 });
    await expect.poll(async () => (await fetch(`${nodes.b.origin}/readyz`)).status).toBe(503);
    expect(await call(nodes.b.origin, "POST", `/tables/${closed}/join`)).toMatchObject({
      status: 503,
      body: { code: "store-down" },
    });
    await (await Visitor.join(nodes.a.origin, code)).leave();

    await cluster.redis.start();
    await expect.poll(() => cluster.listings()).toHaveProperty(code);
    await pairUp();
    const relayed = await rejoin(nodes.b, code, sides[1].player);
    await relayed.play(DEPLOY[1]);
    await sides[0].reach(3);
  });

  test("a node says why it cannot start, and keeps passwords to itself", async () => {
    const REDIS_URL = `redis://:hunter2@127.0.0.1:${await freePort()}`;
    const unreachable = await cluster.program.run(["serve"], { ...cluster.env(), REDIS_URL });
    expect(unreachable).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("REDIS_URL cannot be reached"),
    });
    expect(unreachable.stderr).not.toContain("hunter2");
    expect((await cluster.program.run(["serve"], { REDIS_URL })).stderr).toContain("needs DATABASE_URL");
  });
});
