import { afterEach, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { SNAPSHOT_EVERY } from "../../server/match/store/snapshots.ts";
import { checkDice } from "../../shared/engine/replay/check.ts";
import { parseReplay } from "../../shared/engine/replay/parse.ts";
import { playBack } from "../../shared/engine/replay/playback.ts";
import { QUEUES } from "../../shared/games/queues.ts";
import { GAMES } from "../../shared/games/registry.ts";
import { Seeker } from "../server/features/queue/seeker.ts";
import { FakeClock } from "../support/clock.ts";
import { freePort } from "../support/ports.ts";
import { startPushService } from "../support/push-service.ts";
import { startTestServer } from "../support/server.ts";
import { describeStores } from "../support/stores.ts";
import { call, newPlayer, newTable, startMatch, Visitor } from "../support/visitors.ts";
import { pig } from "./pig/game.ts";
import { pigQueues } from "./pig/queues.ts";

const games = [...GAMES, pig];
const queues = [...QUEUES, ...pigQueues];
/** With `startMatch`'s two players, the first rolls are no 1. */
const SEED = "5eed".repeat(16);

const [ROLL, HOLD] = [{ type: "roll" }, { type: "hold" }];
const TIMED = { clock: "turn", turnSeconds: 30, reserveSeconds: 0 };

const startPigServer = (more) => startTestServer({ games, queues, seed: SEED, ...more });
const startPig = ({ origin }, settings, options) =>
  startMatch(origin, "pig", ["red", "blue"], options, settings);
const allReach = (visitors, version) => Promise.all(visitors.map((visitor) => visitor.reach(version)));

/** Everyone holds at ten, to the end or to that version. */
async function playOn(players, lastVersion = Number.POSITIVE_INFINITY) {
  const [first] = players;
  while (first.view.status === "playing" && first.view.version < lastVersion) {
    const { seat, pot } = first.table;
    await allReach(players, (await players[seat].play(pot < 10 ? ROLL : HOLD)).version);
  }
}

describeStores("a match of Pig", (newLocation) => {
  test("outlasts a restart, is played to its end, and leaves a replay that checks out", async () => {
    const location = await newLocation();
    const first = await startPigServer({ location });
    const { code, players } = await startPig(first, {}, { goal: 70 });
    await playOn(players, SNAPSHOT_EVERY + 3);
    const { table, actions } = players[0];
    await first.stop();

    const second = await startPigServer({ location });
    onTestFinished(() => second.stop());
    const back = await Promise.all(players.map(({ player }) => Visitor.join(second.origin, code, player)));
    expect(back[0].view).toMatchObject({ status: "playing", version: SNAPSHOT_EVERY + 3 });
    expect(back[0].table).toEqual(table);
    await playOn(back);
    const end = back[1].table;
    expect(end.players[end.winner].score).toBeGreaterThanOrEqual(70);

    const { body: file } = await call(second.origin, "GET", `/tables/${code}/replay`);
    const { game, replay } = parseReplay(file, games);
    expect(replay.actions).toEqual([...actions, ...back[0].actions]);
    expect(playBack(game, replay)).toEqual(end);
    expect(checkDice(game, replay).kind).toBe("fair");

    const [roll] = replay.actions[1].events;
    roll.die = 7 - roll.die;
    expect(checkDice(game, replay).message).toMatch(/^The check fails at action 2, event 1 \(rolled\)/);
  });
});

describe("a server that is given Pig", () => {
  let clock: FakeClock;
  let server: Awaited<ReturnType<typeof startTestServer>>;
  beforeEach(async () => {
    clock = new FakeClock();
    server = await startPigServer({ clock });
  });
  afterEach(() => server.stop());

  test("refuses by Pig's validators and rules", async () => {
    const { players } = await startPig(server);
    const [red, blue] = players;
    expect(await blue.refusal("intent", blue.wish(ROLL))).toEqual({
      code: "not-your-turn",
      message: "It is not your turn (rule 1).",
      rule: 1,
    });
    expect((await red.refusal("intent", red.wish({ type: "endTurn" }))).code).toBe("malformed");
    expect(red.view.version).toBe(1);
  });

  test("takes back a hold, but not a roll", async () => {
    const { players } = await startPig(server);
    const [red] = players;
    await red.reach((await red.play(ROLL)).version);
    const rolled = red.table;
    await red.reach((await red.play(HOLD)).version);
    expect(red.table).toMatchObject({ seat: 1, players: [{ score: rolled.pot }, { score: 0 }] });

    await allReach(players, (await red.request("undo", red.wish())).version);
    for (const { table } of players) expect(table).toEqual(rolled);
    expect((await red.refusal("undo", red.wish())).code).toBe("no-undo");
  });

  test("plays for a seat whose time runs out, which can then be dropped", async () => {
    const { players } = await startPig(server, TIMED);
    const [, blue] = players;
    for (const timeouts of [1, 2]) {
      await clock.advanceBy(30_000);
      await blue.until(() => blue.view.seats[0].timeouts === timeouts);
      await blue.reach((await blue.play(HOLD)).version);
    }
    expect(blue.actions.slice(1, 3)).toMatchObject([
      { seat: 0, timeout: true, events: [{ type: "rolled" }] },
      { seat: 0, timeout: true, events: [{ type: "banked" }, { type: "turnStarted" }] },
    ]);

    await blue.request("drop", { seat: 0 });
    await blue.until(() => blue.view.status === "over");
    expect(blue.table.winner).toBe(1);
  });

  test("lists a table in the lobby, and seats no bot at it", async () => {
    const ada = await newPlayer(server.origin, "Ada");
    const code = await newTable(server.origin, ada, "pig", {}, { listed: true });
    const host = await Visitor.join(server.origin, code, ada);
    await host.sit("gold");
    expect(host.view).toMatchObject({ options: { goal: 100 }, seats: [{ claims: ["gold"] }] });

    const { body } = await call(server.origin, "GET", "/lobby?game=pig");
    expect(body.open.listings).toEqual([
      { code, game: "pig", players: ["Ada"], capacity: 4, pace: "live", rated: false },
    ]);
    expect((await host.refusal("addBot", {})).message).toBe("Pig has no bots.");
  });

  test("pairs two players in its queue, chooses for them, and rates their match", async () => {
    const people = await Promise.all(["Ada", "Ben"].map((name) => newPlayer(server.origin, name)));
    const seekers = [];
    for (const person of people)
      seekers.push(await Seeker.open(server.origin, "/queues/sprint/join", person));
    for (const seeker of seekers) await seeker.answer("accept");
    const { table: code } = await seekers[0].reach("matched");

    const players = await Promise.all(people.map((person) => Visitor.join(server.origin, code, person)));
    await clock.advanceTo(players[0].view.startsAt);
    await allReach(players, 1);
    expect(players[0].table).toMatchObject({
      content: { goal: 20 },
      players: [{ counter: "red" }, { counter: "blue" }],
    });
    await playOn(players);

    const { body: ratings } = await call(server.origin, "GET", `/tables/${code}/ratings`);
    const gainers = ratings.filter(({ before, after }) => after > before).map(({ seat }) => seat);
    expect(gainers).toEqual([players[0].table.winner]);
  });
});

test("a turn of Pig that runs out counts once in the metrics, though it takes two actions to end", async () => {
  const [clock, port] = [new FakeClock(), await freePort()];
  const server = await startPigServer({ clock, env: { HOLDOUT_METRICS: String(port) } });
  onTestFinished(() => server.stop());
  await startPig(server, TIMED);
  await clock.advanceBy(30_000);

  const metrics = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  expect(metrics.split("\n")).toEqual(
    expect.arrayContaining(['holdout_actions_total{game="pig"} 3', 'holdout_timeouts_total{game="pig"} 1']),
  );
});

test("with a day for each turn of Pig, a player is notified although their tab is open", async () => {
  const service = await startPushService();
  onTestFinished(() => service.stop());
  const server = await startPigServer({ env: { HOLDOUT_PUSH_HOSTS: service.origin } });
  onTestFinished(() => server.stop());
  const { players } = await startPig(server, { clock: "day" });
  const [red, blue] = players;
  const device = service.newDevice();
  const { token } = blue.player;
  await call(server.origin, "PUT", "/push/subscription", { token, body: device.subscription });

  await red.play(HOLD);
  expect((await device.next()).body).toBe("It is your turn.");
});
