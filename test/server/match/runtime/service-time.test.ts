import { sql } from "kysely";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { log } from "../../../../server/platform/log.ts";
import { DAY_MS, MINUTE_MS } from "../../../../server/platform/time/spans.ts";
import { FakeClock } from "../../../support/clock.ts";
import { gang } from "../../../support/hive.ts";
import { startTestServer } from "../../../support/server.ts";
import { describeStores } from "../../../support/stores.ts";
import { newPlayer, newTable, startMatch, Visitor } from "../../../support/visitors.ts";

const TIMED = { clock: "turn", turnSeconds: 30, reserveSeconds: 60 };
const RECONNECT_MS = 5_000;
const END_TURN = { type: "endTurn", model: "mara" };

beforeEach(() => {
  for (const level of ["info", "warn", "error"]) vi.spyOn(log, level).mockImplementation(() => {});
});

async function serve(location?, start?) {
  const clock = new FakeClock(start);
  const server = await startTestServer({ clock, location });
  let stopped: Promise<void>;
  const stop = () => (stopped ??= server.stop());
  onTestFinished(stop);
  return {
    ...server,
    clock,
    stop,
    load: (code) => server.store.matches.load(code),
    beat: () => server.services.serviceTime.record(),
    async restart(downMs) {
      await stop();
      return serve(location, clock.now() + downMs);
    },
    /** Time passes while the server is serving. */
    async serveFor(ms) {
      await clock.advanceBy(ms);
      await this.beat();
    },
  };
}

async function coop(server, settings = TIMED) {
  const { code, players } = await startMatch(server.origin, "horror", [["mara"], ["teo"]], {}, settings);
  return { code, ann: players[0], bo: players[1] };
}

async function expectTimeoutIn(server, code, ms) {
  await server.clock.advanceBy(ms - 1);
  expect((await server.load(code)).seats[0].timeouts).toBe(0);
  await server.clock.advanceBy(1);
  expect((await server.load(code)).seats[0].timeouts).toBe(1);
}

describeStores("an outage", (newLocation) => {
  test("restarts cost no time, and the time between them counts with nobody connected", async () => {
    let server = await serve(await newLocation());
    const { code, ann } = await coop(server);
    await server.clock.advanceBy(20_000);
    server = await server.restart(5 * MINUTE_MS);
    await server.clock.advanceBy(RECONNECT_MS + 20_000);
    server = await server.restart(3 * DAY_MS);

    const back = await Visitor.join(server.origin, code, ann.player);
    const resumesAt = server.clock.now() + RECONNECT_MS;
    expect(back.view).toMatchObject({ clocksResumeAt: resumesAt, clock: { runsOutAt: resumesAt + 50_000 } });
    await back.leave();
    await expectTimeoutIn(server, code, RECONNECT_MS + 50_000);
  });

  test("the downtime of a store that has no heartbeats yet costs nothing", async () => {
    const location = await newLocation();
    const old = await serve(location);
    const { code } = await coop(old);
    await old.services.serviceTime.stop();
    await old.store.db.deleteFrom("heartbeats").execute();
    await expectTimeoutIn(await old.restart(DAY_MS), code, RECONNECT_MS + 90_000);
  });

  test("a store that refuses writes stops the clock, tells the page, and takes no reserve", async () => {
    const server = await serve(await newLocation());
    const { ann } = await coop(server);
    await server.serveFor(40_000);
    await sql`alter table heartbeats rename to gone`.execute(server.store.db);
    await server.beat();
    await server.clock.advanceBy(10 * MINUTE_MS);
    await ann.until(() => ann.view.clocksStoppedAt);
    expect(ann.view.clock.runsOutAt - ann.view.clocksStoppedAt).toBe(50_000);

    await sql`alter table gone rename to heartbeats`.execute(server.store.db);
    await server.beat();
    await ann.until(() => !ann.view.clocksStoppedAt);
    expect(ann.view.clock.runsOutAt).toBe(server.clock.now() + RECONNECT_MS + 50_000);
    await ann.play(END_TURN);
    expect(ann.view.seats[0]).toMatchObject({ reserve: 50_000, timeouts: 0 });
  });
});

test("a store that refuses only one match's moves costs that match nothing", async () => {
  const server = await serve();
  const { code, ann } = await coop(server);
  await server.serveFor(20_000);
  const { db } = server.store;
  await sql`create trigger jam before insert on actions begin select raise(abort, 'jammed'); end`.execute(db);
  expect(await ann.refusal("intent", ann.wish(END_TURN))).toMatchObject({ code: "store-down" });
  await server.serveFor(60_000);
  await sql`drop trigger jam`.execute(db);
  await ann.play(END_TURN);
  expect((await server.load(code)).seats[0]).toMatchObject({ reserveSpent: 0, timeouts: 0 });
});

test("a move that was refused in an outage does not give back the time after it", async () => {
  const server = await serve();
  const { code, ann } = await coop(server);
  await server.serveFor(20_000);
  await sql`pragma query_only = on`.execute(server.store.db);
  expect(await ann.refusal("intent", ann.wish(END_TURN))).toMatchObject({ code: "store-down" });
  await server.beat();
  await server.clock.advanceBy(10 * MINUTE_MS);
  await sql`pragma query_only = off`.execute(server.store.db);
  await server.beat();
  await expectTimeoutIn(server, code, RECONNECT_MS + 70_000);
});

test("a frozen process times nobody out, even before its timers have noticed", async () => {
  const server = await serve();
  const { code, ann } = await coop(server);
  await server.serveFor(10_000);
  server.clock.stall(10 * MINUTE_MS);
  await server.clock.advanceBy(0);
  await ann.play({ type: "turn", model: "mara", facing: "S" });
  await server.beat();
  await expectTimeoutIn(server, code, RECONNECT_MS + 80_000);
});

test("a long freeze is logged once, and a short one is not", async () => {
  const server = await serve();
  for (const ms of [2_000, MINUTE_MS]) {
    server.clock.stall(ms);
    await server.beat();
    await server.serveFor(RECONNECT_MS);
  }
  expect(log.warn).toHaveBeenCalledExactlyOnceWith({ stallMs: MINUTE_MS }, expect.stringContaining("frozen"));
});

test("a hurried turn keeps its time through an outage, and through one during a pause", async () => {
  const server = await serve();
  const { code, ann, bo } = await coop(server, {});
  async function freeze() {
    server.clock.stall(10 * MINUTE_MS);
    await server.beat();
    await server.serveFor(RECONNECT_MS);
  }
  await freeze();
  await bo.request("hurry");
  await server.serveFor(30_000);
  await freeze();
  for (const player of [ann, bo]) await player.request("pause", { on: true });
  await server.serveFor(MINUTE_MS);
  await freeze();
  await bo.request("pause", { on: false });
  await expectTimeoutIn(server, code, 90_000);
});

test("an empty table does not expire in an outage", async () => {
  const server = await serve();
  const code = await newTable(
    server.origin,
    await newPlayer(server.origin, "Ann"),
    "horror",
    {},
    { listed: true },
  );
  server.clock.stall(30 * DAY_MS);
  await server.beat();
  await server.clock.advanceBy(RECONNECT_MS + 15 * MINUTE_MS - 1);
  expect(await server.load(code)).toBeDefined();
  await server.clock.advanceBy(1);
  expect(await server.load(code)).toBeUndefined();
});

test.each([-10 * MINUTE_MS, 30 * DAY_MS])(
  "a turn keeps its time when the calendar steps by %i ms",
  async (step) => {
    const server = await serve();
    const { code, ann } = await coop(server);
    server.clock.stepBy(step);
    await ann.until(() => ann.view.clock.runsOutAt === server.clock.now() + 90_000);
    await expectTimeoutIn(server, code, 90_000);
  },
);

test("a midnight that was set while the calendar was ahead comes back, with nobody connected", async () => {
  const server = await serve(undefined, "2030-03-31T12:00Z");
  const { code, players } = await startMatch(server.origin, "hive", [gang("Rats"), gang("Cogs")], {
    pace: "daily",
  });
  await Promise.all(players.map((player) => player.leave()));
  await server.clock.advanceBy(2 * DAY_MS);
  const { table } = await server.load(code);

  server.clock.stepBy(-30 * DAY_MS);
  await expect
    .poll(() => server.clock.advanceBy(0).then(() => server.load(code)))
    .toMatchObject({
      table,
      deadlines: { midnight: Date.UTC(2030, 2, 4), reminder: Date.UTC(2030, 2, 3, 22) },
    });

  // Back across a midnight that has fallen, which must not fall again.
  await server.clock.advanceTo("2030-03-04T00:05Z");
  server.clock.stepBy(-10 * MINUTE_MS);
  await Visitor.join(server.origin, code, players[0].player);
  await server.clock.advanceBy(20 * MINUTE_MS);
  expect((await server.load(code)).table.day).toBe(table.day + 1);
});
