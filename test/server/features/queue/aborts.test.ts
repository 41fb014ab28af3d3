import { afterEach, beforeEach, expect, test } from "vitest";
import { Client } from "../../../../sdk/client.ts";
import { noticesOf } from "../../../../server/features/push/notices.ts";
import { DAY_MS, MINUTE_MS, SECOND_MS } from "../../../../server/platform/time/spans.ts";
import { ABORTED } from "../../../../shared/engine/game.ts";
import { checkDice } from "../../../../shared/engine/replay/check.ts";
import { fromFile } from "../../../../shared/engine/replay/file.ts";
import { GAMES } from "../../../../shared/games/registry.ts";
import { FULL_TABLE_WAIT_MS } from "../../../../shared/protocol/queue.ts";
import { FakeClock } from "../../../support/clock.ts";
import { startTestServer } from "../../../support/server.ts";
import { describeStores } from "../../../support/stores.ts";
import { call, Visitor } from "../../../support/visitors.ts";
import { hive, newPlayers, queueMatch, takeTurn } from "../ratings/tables.ts";
import { Seeker } from "./seeker.ts";

describeStores("aborted matches", (newLocation) => {
  let location: object;
  let clock: FakeClock;
  let server: Awaited<ReturnType<typeof startTestServer>>;
  let players: object[];
  let ann: object;
  let bob: object;

  beforeEach(async () => {
    [location, clock] = [await newLocation(), new FakeClock()];
    server = await startTestServer({ location, clock });
    players = await newPlayers(server, "Ann", "Bob", "Cy");
    [ann, bob] = players;
  });
  afterEach(() => server.stop());

  const get = async (path, asker) => (await call(server.origin, "GET", path, { token: asker?.token })).body;
  const join = (player, queue = "duel") => Seeker.open(server.origin, `/queues/${queue}/join`, player);
  const opening = (table = [ann, bob]) => queueMatch(server, table, { played: false });
  const load = (code) => server.store.matches.load(code);

  async function restart() {
    await server.stop();
    server = await startTestServer({ location, clock });
  }

  /** The player's first status in the queue, or the refusal to let them in. */
  async function reception(player) {
    const seeker = await join(player).catch(({ reason }) => ({ status: reason }));
    await seeker.cancel?.();
    return seeker.status;
  }

  async function matched(queue, table) {
    const seekers = [];
    for (const player of table) seekers.push(await join(player, queue));
    if (queue === "co-op" || queue === "free-for-all") await clock.advanceBy(FULL_TABLE_WAIT_MS);
    for (const seeker of seekers) await seeker.answer("accept");
    return (await seekers[0].reach("matched")).table;
  }

  async function arrive(code, player, lineup) {
    const visitor = await Visitor.join(server.origin, code, player);
    await visitor.sit(lineup);
    return visitor;
  }

  async function expectAborted(code, leavers) {
    const { game, table, metadata } = await load(code);
    expect([game.result(table), metadata.leavers]).toEqual([ABORTED, leavers]);
    expect(await get(`/tables/${code}/ratings`)).toEqual([]);
    expect(await server.store.db.selectFrom("ratings").selectAll().execute()).toEqual([]);
  }

  test.each([
    ["resigning", (visitor) => visitor.request("resign")],
    ["the game's own intent to resign", (visitor) => visitor.play(hive.resignation())],
    ["deleting the profile", ({ player }) => call(server.origin, "DELETE", "/me", { token: player.token })],
  ])("%s after only deploying aborts, even if the other has played", async (_, leave) => {
    const { code, seats } = await opening();
    while (seats[0].table.day === 0) await takeTurn(seats);
    const leaver = 1 - (await takeTurn(seats));
    await leave(seats[leaver]);
    await expectAborted(code, [leaver]);
  });

  test("one who has played loses by leaving, even if the other has not", async () => {
    const { code, seats } = await opening();
    while (seats[0].table.day === 0) await takeTurn(seats);
    const leaver = await takeTurn(seats);
    await restart();
    await (await Visitor.join(server.origin, code, players[leaver])).request("resign");
    expect((await get(`/tables/${code}/ratings`))[leaver]).toMatchObject({ before: 1000, after: 929 });
  });

  test("a free-for-all is aborted for all", async () => {
    const { code, seats } = await opening(players);
    await seats[2].request("resign");
    await expectAborted(code, [2]);
  });

  test("the lists, the notice and the replay say so", async () => {
    const { code, seats } = await opening();
    const notices = [];
    server.services.matches.on("change", (change, before) =>
      notices.push(
        ...noticesOf(change, before, () => false, { calendar: clock.now(), service: clock.now() }),
      ),
    );
    await seats[1].request("resign");
    expect(notices.filter(({ kind }) => kind === "news")).toMatchObject([
      { player: ann.id, message: { body: ABORTED.summary } },
    ]);
    expect(await get("/me/matches", ann)).toMatchObject([{ code, status: "over", aborted: true }]);
    for (const { id } of [ann, bob])
      expect((await get(`/players/${id}/matches`)).matches).toMatchObject([{ outcome: "aborted" }]);
    expect(checkDice(hive, fromFile(await get(`/tables/${code}/replay`))).kind).toBe("fair");
  });

  test("a player who sits and never plays has one turn's time, and no reserve", async () => {
    const code = await matched("duel", [ann, bob]);
    const seats = [];
    for (const player of [ann, bob]) seats.push(await arrive(code, player, hive.readyMade()[0].lineup));
    await seats[0].reach(1);
    const { seat } = seats[0].view.clock;
    await clock.advanceBy(59 * SECOND_MS);
    expect((await load(code)).version).toBe(1);
    await clock.advanceBy(2 * SECOND_MS);
    await expectAborted(code, [seat]);
  });

  test("in co-op such a player's survivors go to a teammate, and the match goes on", async () => {
    const code = await matched("co-op", [ann, bob]);
    const seats = [await arrive(code, ann, ["mara"]), await arrive(code, bob, ["ines"])];
    await Promise.all(seats.map((visitor) => visitor.reach(1)));
    const { seat } = seats[0].table.survivors.find(({ id }) => id === "mara");
    await seats[1].play({ type: "endTurn", model: "ines" });
    await clock.advanceBy(121 * SECOND_MS);
    const { game, table } = await load(code);
    expect([game.isOut(table, seat), game.result(table)]).toEqual([true, undefined]);
  });

  test.each(["duel", "free-for-all", "co-op", "versus"])(
    "a no-show ends a table of the %s queue, and only the others go to the front, even after a restart",
    async (queue) => {
      const table = queue === "free-for-all" ? players : [ann, bob];
      const code = await matched(queue, table);
      for (const player of table) if (player !== bob) await arrive(code, player);
      await clock.advanceBy(45 * SECOND_MS);
      await expectAborted(code, [(await load(code)).seats.findIndex(({ player }) => player === bob.id)]);
      const replay = fromFile(await get(`/tables/${code}/replay`));
      expect(
        checkDice(
          GAMES.find(({ id }) => id === replay.game),
          replay,
        ).kind,
      ).toBe("fair");

      await restart();
      expect(await reception(ann)).toMatchObject({ phase: "waiting", front: true });
      expect(await reception(bob)).toMatchObject({ phase: "waiting", front: false });
    },
  );

  test("an outage does not count towards a no-show, and after one nobody is blamed", async () => {
    const code = await matched("duel", [ann, bob]);
    await arrive(code, ann);
    await clock.advanceBy(10 * SECOND_MS);
    clock.stall(10 * MINUTE_MS);
    await server.services.serviceTime.record();
    await clock.advanceBy(20 * SECOND_MS);
    expect((await load(code)).table).toBeUndefined();
    await clock.advanceBy(15 * SECOND_MS);
    await expectAborted(code, []);
  });

  test("the front is good for one match", async () => {
    await arrive(await matched("duel", [ann, bob]), ann);
    await clock.advanceBy(45 * SECOND_MS);
    const code = await matched("duel", [ann, bob]);
    const seats = [];
    for (const player of [ann, bob]) seats.push(await arrive(code, player, hive.readyMade()[0].lineup));
    await seats[0].request("resign");
    expect(await reception(ann)).toMatchObject({ front: false });
  });

  test("a program's loop of moves ends when the other never comes", async () => {
    const code = await matched("duel", [ann, bob]);
    const visit = await new Client(server.origin, ann).join(code);
    await visit.sit();
    const first = visit.moves().next();
    await clock.advanceBy(45 * SECOND_MS);
    expect([(await first).done, visit.result]).toEqual([true, ABORTED]);
    await visit.leave();
  });

  test("repeated aborts earn a growing wait for their cause alone, and are forgotten after a day", async () => {
    const abort = async () => (await opening()).seats[1].request("resign");
    await abort();
    expect((await reception(bob)).phase).toBe("waiting");
    await abort();
    await clock.advanceBy(15 * SECOND_MS);
    const message = expect.stringContaining("queue again in 45 seconds");
    expect(await reception(bob)).toEqual({ code: "too-many", message, waitMs: 45 * SECOND_MS });
    expect((await reception(ann)).phase).toBe("waiting");
    await clock.advanceBy(45 * SECOND_MS);
    expect((await reception(bob)).phase).toBe("waiting");
    await abort();
    await restart();
    expect((await reception(bob)).waitMs).toBe(2 * MINUTE_MS);

    clock.skipTo(clock.now() + DAY_MS + 1);
    await abort();
    expect((await reception(bob)).phase).toBe("waiting");
  });

  test("nobody is blamed when nobody could come", async () => {
    const code = await matched("duel", [ann, bob]);
    await clock.advanceBy(45 * SECOND_MS);
    await expectAborted(code, []);
    expect(await reception(bob)).toMatchObject({ front: true });
  });
});

test("from Day 2, a Hinterhive match in which a team has been hurt cannot be aborted", () => {
  const isAllowed = (day, lastHurtDay) => hive.aborting.isAllowed({ day, lastHurtDay }, 0);
  expect([isAllowed(1, 1), isAllowed(2, 0), isAllowed(2, 1), isAllowed(2, 2)]).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
