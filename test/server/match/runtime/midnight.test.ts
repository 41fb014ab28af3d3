import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { BATCH } from "../../../../server/match/runtime/scheduler.ts";
import { log } from "../../../../server/platform/log.ts";
import { hive } from "../../../../shared/games/hive/game.ts";
import { FakeClock } from "../../../support/clock.ts";
import { gang } from "../../../support/hive.ts";
import { startTestServer } from "../../../support/server.ts";
import { describeStores } from "../../../support/stores.ts";
import { startMatch, Visitor } from "../../../support/visitors.ts";

const time = (iso) => new Date(iso).getTime();

/** On Day 1. */
async function dailyMatch(server, options = {}) {
  const gangs = [gang("Rats"), gang("Cogs")];
  const { code, players } = await startMatch(server.origin, "hive", gangs, {
    pace: "daily",
    quake: false,
    ...options,
  });
  for (const [place, seat] of players[0].table.order.entries()) {
    const { version } = await players[seat].play({ type: "deploy", at: 3 * place });
    await Promise.all(players.map((player) => player.reach(version)));
  }
  return { code, players };
}

async function dayOf(server, code) {
  return (await server.store.matches.load(code)).table.day;
}

describeStores("the daily pace", (newLocation) => {
  async function serve(start, location?) {
    const clock = new FakeClock(start);
    const server = await startTestServer({ clock, location: location ?? (await newLocation()) });
    const stop = vi.fn(server.stop);
    onTestFinished(() => stop.mock.calls.length || stop());
    return { ...server, stop, clock };
  }

  test("a day ends at midnight UTC with nobody connected, and not a moment before", async () => {
    const server = await serve("2030-03-01T12:00Z");
    const { code, players } = await dailyMatch(server);
    expect(players[0].view.midnight).toBe(time("2030-03-02T00:00Z"));
    await Promise.all(players.map((player) => player.leave()));
    await server.roomOf(code)?.disconnect();

    await server.clock.advanceTo("2030-03-01T23:59:59.999Z");
    expect(await dayOf(server, code)).toBe(1);
    await server.clock.advanceTo("2030-03-02T00:00Z");
    expect(await dayOf(server, code)).toBe(2);
    expect(server.roomOf(code)).toBeUndefined();

    const back = await Visitor.join(server.origin, code, players[0].player);
    expect(back.seen).toBe(back.view.version - 1);
  });

  test("those who are connected see midnight fall, and cannot bring it on themselves", async () => {
    const server = await serve("2030-03-01T12:00Z");
    const [ann] = (await dailyMatch(server)).players;
    expect(await ann.refusal("intent", ann.wish({ type: "endDay" }))).toMatchObject({ rule: 16 });
    await server.clock.advanceTo("2030-03-02T00:00Z");
    await ann.until(() => ann.table.day === 2);
    expect(ann.view.midnight).toBe(time("2030-03-03T00:00Z"));
  });

  test("midnights missed while the server was down count as one", async () => {
    const location = await newLocation();
    const first = await serve("2030-03-01T12:00Z", location);
    const { code } = await dailyMatch(first);
    await first.stop();

    const second = await serve("2030-03-09T08:00Z", location);
    await second.clock.advanceBy(0);
    expect(await dayOf(second, code)).toBe(2);
    await second.clock.advanceTo("2030-03-10T00:00Z");
    expect(await dayOf(second, code)).toBe(3);
  });

  test.each(["America/New_York", "Europe/London", "Pacific/Kiritimati"])(
    "there is one midnight a day across a clock change, on a server in %s",
    async (zone) => {
      vi.stubEnv("TZ", zone);
      onTestFinished(() => vi.unstubAllEnvs());
      const server = await serve("2030-10-25T12:00Z");
      const { code } = await dailyMatch(server);
      await server.clock.advanceTo("2030-11-05T12:00Z");
      const rows = await server.store.db
        .selectFrom("actions")
        .select("at")
        .where("version", ">", 3)
        .orderBy("version")
        .execute();
      expect(rows.map(({ at }) => at)).toEqual(
        Array.from({ length: 11 }, (_, day) => Date.UTC(2030, 9, 26 + day)),
      );
      expect(await dayOf(server, code)).toBe(12);
    },
  );

  test("an intent that arrives after midnight counts for the new day, however late the alarm is", async () => {
    const server = await serve("2030-03-01T12:00Z");
    const { code, players } = await dailyMatch(server);
    server.clock.skipTo("2030-03-02T00:00:01Z");
    await players[0].play({ type: "pass" });
    await server.clock.advanceBy(0);
    expect((await server.store.matches.load(code)).table).toMatchObject({
      day: 2,
      teams: [{ passed: true }, {}],
    });
  });

  test("a table may end the day once everyone is done, and the last day leaves no deadline", async () => {
    const server = await serve("2030-03-01T12:00Z");
    const { players } = await dailyMatch(server, { earlyDays: true, dayLimit: 2 });
    await Promise.all(players.map((player) => player.play({ type: "pass" })));
    await players[0].until(() => players[0].table.day === 2);
    await server.clock.advanceTo("2030-03-02T00:00Z");
    await players[0].until(() => hive.result(players[0].table));
    expect(await server.store.db.selectFrom("deadlines").selectAll().execute()).toEqual([]);
  });

  test("a midnight that cannot be stored falls once the store is back, and keeps no other waiting", async () => {
    vi.spyOn(log, "error").mockImplementation(() => {});
    const server = await serve("2030-03-01T23:00Z");
    const matches = [await dailyMatch(server), await dailyMatch(server)];
    const days = () => Promise.all(matches.map(({ code }) => dayOf(server, code)));
    const { db } = server.store;
    // With this index, the second match to reach its fourth action cannot store it.
    await sql`create unique index jam on actions (version) where version = 4`.execute(db);
    await server.clock.advanceTo("2030-03-02T00:00:07Z");
    expect((await days()).sort()).toEqual([1, 2]);

    await sql`drop index jam`.execute(db);
    await server.clock.advanceBy(5_000);
    expect(await days()).toEqual([2, 2]);
  });

  test("a turn clock runs out on time while a midnight is still falling", async () => {
    const server = await serve("2030-03-01T23:59:45Z");
    const { code } = await dailyMatch(server);
    const timed = { clock: "turn", turnSeconds: 30, reserveSeconds: 0 };
    const [ann] = (await startMatch(server.origin, "horror", [["mara"], ["teo"]], {}, timed)).players;
    // A request that does not end stands for all the matches that come before this one.
    let finish: () => void;
    const stuck = new Promise((resolve) => {
      finish = resolve;
    });
    const { live, release } = await server.services.matches.acquire(code);
    await new Promise((begun) => live.enqueue(() => Promise.all([begun(), stuck])));
    const midnight = server.clock.advanceTo("2030-03-02T00:00Z");
    onTestFinished(() => finish());

    await server.clock.advanceTo(ann.view.clock.runsOutAt);
    await ann.reach(2);
    expect(ann.actions.at(-1)).toMatchObject({ timeout: true });
    expect(await dayOf(server, code)).toBe(1);
    finish();
    await midnight.then(release);
    expect(await dayOf(server, code)).toBe(2);
  });

  test("sockets are read between the pages of a sweep, even those that are another node's", async () => {
    const server = await serve("2030-03-01T23:00Z");
    await Promise.all(Array.from({ length: BATCH + 1 }, () => dailyMatch(server)));
    const steps = [];
    const ownedMatches = vi
      .spyOn(server.services.cluster, "ownedMatches")
      .mockImplementation(async (codes) => {
        if (codes.length > 0) {
          steps.push(codes.length);
          setImmediate(() => steps.push("sockets"));
        }
        return [];
      });
    onTestFinished(() => ownedMatches.mockRestore());
    server.clock.skipTo("2030-03-02T00:00Z");
    await server.clock.advanceBy(0);
    expect(steps).toEqual([BATCH, "sockets", 1, "sockets"]);
  });
});
