/*
 * The stores in test/fixtures/upgrade/006 were filled by the server of commit 0267943, through its routes and
 * rooms, on a fake clock. Each JSON file names the matches by where they were stopped, and holds what
 * `readAnswers` got from that server just before it stopped, replay files included.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { subscriptionsOf } from "../../server/features/push/store.ts";
import { HOUR_MS, SECOND_MS } from "../../server/platform/time/spans.ts";
import { SQLITE_FILE } from "../../server/store/sqlite.ts";
import { checkDice } from "../../shared/engine/replay/check.ts";
import { parseReplay } from "../../shared/engine/replay/parse.ts";
import { GAMES } from "../../shared/games/registry.ts";
import { Party } from "../chaos/party.ts";
import { unsupervised } from "../chaos/supervisor.ts";
import { FakeClock } from "../support/clock.ts";
import { seededRandom } from "../support/dice.ts";
import { describeWith } from "../support/needs.ts";
import { startPostgres } from "../support/postgres.ts";
import { buildProgram } from "../support/process.ts";
import { startTestServer } from "../support/server.ts";
import { describeStores, query } from "../support/stores.ts";
import { call } from "../support/visitors.ts";
import { asMigrated } from "./fixtures.ts";
import { readAnswers } from "./upgrade-answers.ts";

const BOT_PAUSE_MS = 10 * SECOND_MS;
const DOWNTIME_MS = HOUR_MS;
/** Clocks also get back the three seconds from the last action to the stop, and five in which to reconnect. */
const CLOCK_SHIFT_MS = DOWNTIME_MS + (3 + 5) * SECOND_MS;

const unpack = (file) => gunzipSync(readFileSync(`test/fixtures/upgrade/006/${file}.gz`));

/** Fills an empty store, and returns what was recorded with it. */
async function restore({ url, folder }) {
  if (url) await query(url, unpack("postgres.sql").toString());
  else writeFileSync(join(folder, SQLITE_FILE), unpack("holdout.sqlite"));
  return JSON.parse(unpack(url ? "postgres.json" : "sqlite.json").toString());
}

async function startAfterDowntime(location, { stoppedAt }) {
  const clock = new FakeClock(stoppedAt + DOWNTIME_MS);
  const server = await startTestServer({ location, clock, env: { HOLDOUT_BOT_PAUSE_MS: `${BOT_PAUSE_MS}` } });
  onTestFinished(() => server.stop());
  return { ...server, clock };
}

function diceCheckOf(file) {
  const { game, replay } = parseReplay(file, GAMES);
  return checkDice(game, replay);
}

/** The recorded answers, with the differences that the changelog lists. */
function expectedAnswers({ answers, tables }) {
  const expected = JSON.parse(JSON.stringify(answers), asMigrated);
  for (const { view, replay } of Object.values(expected.tables)) {
    if (view.clock) view.clock.reserveFrom += CLOCK_SHIFT_MS;
    if (view.clock) view.clock.runsOutAt += CLOCK_SHIFT_MS;
    if (view.startsAt) view.startsAt += CLOCK_SHIFT_MS;
    if (replay) Object.assign(replay, { version: 5, contentOrder: expect.any(Object) });
    if (view.game === "horror" && replay) {
      const events = replay.actions.flatMap((action) => action.events);
      view.table.draws = events
        .filter(({ type }) => type === "searched")
        .map(({ kind }) => ({ deck: "items", card: kind }));
    }
  }
  expected.tables["closed to spectators, over"].strangersChat.lines = [];
  // The bot now keeps the seat, so the match does not wait for its player.
  expected.people.Bob.matches.find(({ code }) => code === tables["a stand-in"].code).waitingForYou = false;
  return expected;
}

async function expectSameAnswers({ origin }, recorded) {
  const [answers, expected] = [await readAnswers(origin, recorded), expectedAnswers(recorded)];
  // Many of the matches were last active at the same instant, and ties have no set order.
  for (const { matches } of [answers, expected].flatMap(({ people }) => Object.values(people))) {
    if (Array.isArray(matches)) matches.sort((a, b) => a.code.localeCompare(b.code));
  }
  // A later release may say more, but never less.
  expect(answers).toMatchObject(expected);
  expect(answers.tables["horror, past a snapshot"].view.table.draws).not.toEqual([]);

  const { clock, clocksStoppedAt } = answers.tables["a pause"].view;
  expect(clocksStoppedAt - clock.reserveFrom, "reserve spent before the pause").toBe(10 * SECOND_MS);
}

async function expectSameCredentials(
  { origin, store },
  { people: { Ann }, recovery, subscription, pushKey },
) {
  const redeemed = await call(origin, "POST", "/passes/redeem", { body: recovery });
  expect(redeemed.body).toMatchObject({ id: Ann.id });
  expect((await call(origin, "GET", "/push/key")).body).toEqual(pushKey);
  expect(await subscriptionsOf(store, Ann.id)).toMatchObject([
    { endpoint: subscription.endpoint, ...subscription.keys },
  ]);
  const body = { endpoint: subscription.endpoint };
  await call(origin, "DELETE", "/push/subscription", { token: Ann.token, body });
  expect(await subscriptionsOf(store, Ann.id)).toEqual([]);
}

async function start(party) {
  const { seats } = party.view;
  const held = seats.findIndex(({ salt }) => salt === "");
  if (held < 0) return party.start();
  // A queue's table and a rematch start by themselves, once the held seat is taken.
  await party.visitors[held].sit(seats[held].hasLineup ? undefined : party.lineups[held]);
  await Promise.all(party.visitors.map((visitor) => visitor.reach(1)));
}

async function playToEnd(party, clock, random) {
  await party.together();
  const { status, paused, undoSeat, version } = party.view;
  if (status === "seating") await start(party);
  if (undoSeat !== undefined) expect(await party.ask(undoSeat)).toEqual({ version: version + 1 });
  if (paused) await party.visitors[0].request("pause", { on: false });

  while (!party.isOver) {
    const { seats, version } = party.view;
    if (party.game.seatsToAct(party.table).some((seat) => seats[seat].bot)) {
      // The bot may not have begun its pause yet, so one advance is not always enough.
      const versionAfterPause = () => clock.advanceBy(BOT_PAUSE_MS).then(() => party.view.version);
      await expect.poll(versionAfterPause, { interval: 5 }).toBeGreaterThan(version);
    } else await party.move(random);
  }
  await party.leave();
}

describeStores("a store of the last release, with matches in every phase", (newLocation) => {
  test("gives the same answers, and plays every match to its end with fair dice", async () => {
    const location = await newLocation();
    const recorded = await restore(location);
    const server = await startAfterDowntime(location, recorded);
    await expectSameAnswers(server, recorded);
    await expectSameCredentials(server, recorded);

    const random = seededRandom(1);
    for (const [name, table] of Object.entries(recorded.tables)) {
      await playToEnd(new Party(unsupervised(server), table), server.clock, random);
      const get = async (path) => (await call(server.origin, "GET", `/tables/${table.code}/${path}`)).body;
      const before = recorded.answers.tables[name];
      const replay = await get("replay");
      expect(diceCheckOf(replay), name).toMatchObject({ kind: "fair" });
      if (before.replay) {
        const kind = before.view.status === "over" ? "fair" : "sealed";
        expect(diceCheckOf(before.replay), name).toMatchObject({ kind });
        // The migration and the upgrade of a file must agree.
        const { actions, content } = parseReplay(before.replay, GAMES).replay;
        expect(replay.actions.slice(0, actions.length), name).toEqual(actions);
        expect(replay.content, name).toEqual(content);
      }
      await expect.poll(() => get("ratings"), { message: name }).toHaveLength(before.view.rated ? 2 : 0);
    }

    // Their matches were rated before the upgrade, and must not be rated again.
    for (const { me, profile } of [recorded.answers.people.Cy, recorded.answers.people.Dee]) {
      const [{ rating, matches }] = profile.standings;
      const { body } = await call(server.origin, "GET", `/players/${me.id}`);
      expect(body.standings).toMatchObject([{ rating, matches }]);
    }
  });
});

describeWith("postgres", "the SQLite store of the last release", (pgCtl) => {
  test("gives the same answers after holdout migrate", async () => {
    const [program, postgres] = await Promise.all([buildProgram(), startPostgres(pgCtl)]);
    onTestFinished(() => Promise.all([program.remove(), postgres.remove()]));
    const [{ folder }, { url }] = [program, postgres];
    const recorded = await restore({ folder });
    const { status, stderr } = await program.run(["migrate"], { HOLDOUT_DATA: folder, DATABASE_URL: url });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });

    const server = await startAfterDowntime({ url }, recorded);
    await expectSameAnswers(server, recorded);
    await expectSameCredentials(server, recorded);
  });
});
