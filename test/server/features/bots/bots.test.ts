import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { botInputOf } from "../../../../server/match/model/bots.ts";
import { hive } from "../../../../shared/games/hive/game.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { FakeClock } from "../../../support/clock.ts";
import { gang } from "../../../support/hive.ts";
import { startTestServer } from "../../../support/server.ts";
import { describeStores } from "../../../support/stores.ts";
import { call, newPlayer, newTable, startMatch, Visitor } from "../../../support/visitors.ts";
import { Seeker } from "../queue/seeker.ts";
import { newPlayers, queueMatch } from "../ratings/tables.ts";

const TIMED = { clock: "turn", turnSeconds: 30, reserveSeconds: 0 };
const end = (model) => ({ type: "endTurn", model });

async function playNow({ origin }, queue, body = { atOnce: true }) {
  const player = await newPlayer(origin, "Ann");
  const { code } = (await call(origin, "POST", `/queues/${queue}/bots`, { token: player.token, body })).body;
  const ann = await Visitor.join(origin, code, player);
  await ann.sit();
  if (body.atOnce) await ann.until(() => ann.content && ann.view.table);
  return { code, ann };
}

function turnComesTo(visitor, game, seat) {
  return visitor.until(() => game.result(visitor.table) || game.seatsToAct(visitor.table).includes(seat));
}

describeStores("a bot", (newLocation) => {
  test("waits its pause, and plays on after a restart with nobody connected", async () => {
    const location = await newLocation();
    const clock = new FakeClock();
    const first = await startTestServer({ clock, location, env: { HOLDOUT_BOT_PAUSE_MS: "500" } });
    const { code, ann } = await playNow(first, "co-op");
    await ann.play(end("mara"));
    await first.stop();

    const second = await startTestServer({ clock, location });
    onTestFinished(() => second.stop());
    const load = () => second.store.matches.load(code);
    expect((await load()).version).toBe(2);
    await clock.advanceTo((await load()).deadlines.bot);
    await expect.poll(async () => (await load()).table.round, { timeout: 60_000 }).toBe(2);
    expect((await load()).deadlines).toEqual({});
  });
});

describe("bots", () => {
  const clock = new FakeClock();
  let server: Awaited<ReturnType<typeof startTestServer>>;
  beforeAll(async () => {
    server = await startTestServer({ clock });
  });
  afterAll(() => server.stop());

  async function host(game, options) {
    const player = await newPlayer(server.origin, "Ann");
    const code = await newTable(server.origin, player, game, options);
    const ann = await Visitor.join(server.origin, code, player);
    await ann.sit();
    return { code, ann };
  }

  test.each([
    ["co-op", horror, ["Ann", "Ash (bot)", "Briar (bot)"]],
    ["versus", horror, ["Ann", "Ash (bot)"]],
    ["duel", hive, ["Ann", "Ash (normal bot)"]],
  ])("play a whole %s match with someone who only passes, unrated", async (queue, game, names) => {
    const { code, ann } = await playNow(server, queue);
    while (!game.result(ann.table)) {
      await turnComesTo(ann, game, 0);
      if (!game.result(ann.table)) await ann.reach((await ann.play(game.timeout(ann.table, 0))).version);
    }
    expect(ann.view).toMatchObject({ rated: false, spectators: 0, seats: names.map((name) => ({ name })) });
    expect(ann.actions.filter(({ seat }) => seat === 1).length).toBeGreaterThan(3);
    const { seats } = (await call(server.origin, "GET", `/tables/${code}/replay`)).body;
    expect(seats.map(({ name }) => name)).toEqual(names);
  });

  test("taken from a queue let the player choose first, and do not keep them from queueing again", async () => {
    const { ann } = await playNow(server, "free-for-all", { level: "easy" });
    expect(ann.view.status).toBe("seating");
    await ann.request("lineup", { lineup: gang("Mine") });
    await ann.reach(1);
    expect(new Set(ann.view.table.teams.map(({ name }) => name)).size).toBe(4);
    const seeker = await Seeker.open(server.origin, "/queues/duel/join", ann.player);
    expect((await seeker.settled()).phase).toBe("waiting");
    await seeker.cancel();
  });

  test("are seated and removed by the host alone, and never become the host", async () => {
    const { code, ann } = await host("hive", { teams: 3 });
    const bo = await Visitor.join(server.origin, code, await newPlayer(server.origin, "Bo"));
    expect(await bo.refusal("addBot", {})).toMatchObject({ code: "not-host" });
    expect((await ann.refusal("addBot", { level: "greedy" })).message).toBe(
      'There is no bot called "greedy", only "easy", "normal" and "hard".',
    );
    await ann.request("addBot", { level: "easy" });
    await ann.request("kick", { player: "bot:Ash" });
    await ann.request("addBot", { level: "hard" });
    await bo.sit();
    expect(await ann.refusal("addBot", {})).toMatchObject({ code: "table-full" });
    await ann.request("options", { options: { teams: 4 } });
    await ann.request("stand");
    expect(ann.view.seats).toMatchObject([
      { name: "Ash (hard bot)", bot: "hard", ready: true },
      { name: "Bo" },
    ]);
    expect(ann.view.host).toBe(bo.player.id);
  });

  test("choose after the people, and the start says when nothing is left for them", async () => {
    const { ann } = await host("horror");
    await ann.request("addBot", {});
    await ann.request("lineup", { lineup: ["mara", "ines", "teo", "juno"] });
    expect(await ann.refusal("start")).toMatchObject({ code: "taken" });
    await ann.request("lineup", { lineup: ["mara", "ines", "teo"] });
    await ann.request("start");
    expect(ann.view.table.survivors.map(({ seat }) => seat)).toEqual([0, 0, 0, 1]);
  });

  test("come to a rematch, and use their day at the daily pace", async () => {
    const { ann } = await host("hive", { teams: 2, pace: "daily" });
    await ann.request("addBot", {});
    await ann.request("lineup", { lineup: gang("Mine") });
    await ann.request("start");
    await turnComesTo(ann, hive, 0);
    await ann.play(hive.timeout(ann.table));
    await ann.until(() => ann.table.day === 1 && !hive.seatsToAct(ann.table).includes(1));
    await ann.request("resign");
    const again = await Visitor.join(server.origin, (await ann.request("rematch")).code, ann.player);
    await again.sit();
    expect(again.view).toMatchObject({ status: "playing", seats: [{ name: "Ann" }, { bot: "normal" }] });
  });

  test("stand in for a teammate who is not there, until they ask for the seat back", async () => {
    const { code, players } = await startMatch(server.origin, "horror", [["mara"], ["teo"]]);
    const [ann, bo] = players;
    expect(await bo.refusal("standIn", { seat: 0 })).toMatchObject({ code: "not-now" });
    await ann.leave();
    await bo.until(() => !bo.view.seats[0].online);
    await bo.request("standIn", { seat: 0 });
    await turnComesTo(bo, horror, 1);
    expect(bo.view.seats[0]).toMatchObject({ name: "Player 0 (bot)", standIn: true });

    const back = await Visitor.join(server.origin, code, ann.player);
    expect(back.view.seats[0]).toMatchObject({ name: "Player 0 (bot)", standIn: true });
    await back.request("takeSeatBack");
    expect(back.view.seats[0]).toMatchObject({ name: "Player 0", standIn: false });
    expect(back.view.seats[0].bot).toBeUndefined();
  });

  test("play on through a reload and a second tab, and a pause outlasts the player's return", async () => {
    const { code, players } = await startMatch(server.origin, "horror", [["mara"], ["teo"]]);
    const [ann, bo] = players;
    await bo.request("standIn", { seat: 1 });
    await ann.request("pause", { on: true });
    await bo.leave();
    await Visitor.join(server.origin, code, bo.player);
    const tab = await Visitor.join(server.origin, code, bo.player);
    expect(tab.view).toMatchObject({ paused: true, seats: [{}, { standIn: true }] });
    for (const _ of ["once", "twice"]) await tab.request("takeSeatBack");
    expect(tab.view).toMatchObject({ paused: true, seats: [{}, { standIn: false }] });
  });

  test("stand in for an opponent only after two timeouts, are not timed, and clear no missed turn", async () => {
    const { code, players } = await startMatch(
      server.origin,
      "hive",
      [gang("A"), gang("B")],
      { teams: 2 },
      TIMED,
    );
    const [ann, bo] = players;
    await ann.leave();
    while (bo.view.seats[0].timeouts < 2) {
      expect(await bo.refusal("standIn", { seat: 0 })).toMatchObject({ code: "not-now" });
      const { version, clock: turn } = bo.view;
      if (turn.seat === 0) await clock.advanceTo(turn.runsOutAt);
      else await bo.play(hive.timeout(bo.table));
      await bo.reach(version + 1);
    }
    const from = bo.view.version;
    await bo.request("standIn", { seat: 0 });
    while (!bo.actions.some(({ seat, version }) => seat === 0 && version > from)) {
      await turnComesTo(bo, hive, 1);
      expect(bo.view.clock.seat).toBe(1);
      await bo.play(hive.timeout(bo.table));
    }
    expect(bo.actions.findLast(({ seat }) => seat === 0).timeout).toBeUndefined();

    const back = await Visitor.join(server.origin, code, ann.player);
    expect(back.view.seats[0]).toMatchObject({ standIn: true, timeouts: 2 });
    await back.request("takeSeatBack");
    expect(back.view.seats[0]).toMatchObject({ standIn: false, timeouts: 0 });
  });

  test("never play in a rated match", async () => {
    const { seats } = await queueMatch(server, await newPlayers(server, "Ann", "Bo"));
    expect((await seats[0].refusal("standIn", { seat: 0 })).message).toBe(
      "No bot may play in a rated match.",
    );
  });

  test("wait while no person is in the match or watching it", async () => {
    const { code, ann } = await playNow(server, "co-op");
    await ann.request("pause", { on: true });
    await ann.request("standIn", { seat: 0 });
    await ann.leave();
    const load = () => server.store.matches.load(code);
    await expect.poll(async () => (await load()).deadlines).toEqual({});
    const { version } = await load();
    const watcher = await Visitor.join(server.origin, code);
    await watcher.reach(version + 1);
    await watcher.leave();
  });

  test("are told of a teammate's ping for two turns", async () => {
    const { code, ann } = await playNow(server, "co-op");
    await ann.request("ping", { x: 0, y: 1 });
    for (const ping of [{ x: 0, y: 1 }, { x: 0, y: 1 }, undefined]) {
      expect(botInputOf(await server.store.matches.load(code), 2)).toMatchObject({ people: [0], ping });
      await ann.reach((await ann.play(end("mara"))).version);
      await turnComesTo(ann, horror, 0);
    }
  });

  test("the versus queue deals one player the Horde, and starts when both have come", async () => {
    const players = await newPlayers(server, "Ann", "Bo");
    const seekers = await Promise.all(
      players.map((each) => Seeker.open(server.origin, "/queues/versus/join", each)),
    );
    for (const seeker of seekers) {
      await seeker.until(() => seeker.status?.phase === "offered");
      seeker.room.send("accept");
    }
    await seekers[0].until(() => seekers[0].status.phase === "matched");
    const [ann, bo] = await Promise.all(
      players.map((each) => Visitor.join(server.origin, seekers[0].status.table, each)),
    );
    await ann.sit();
    expect(await ann.refusal("lineup", { lineup: ["walt"] })).toMatchObject({ code: "taken" });
    await bo.sit();
    expect(bo.view.table).toMatchObject({ hordeSeat: 0, survivors: [{ seat: 1 }, { seat: 1 }, { seat: 1 }] });
  });
});
