import { sql } from "kysely";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { RETRY_MS } from "../../../../server/features/ratings/index.ts";
import { rateMatch } from "../../../../server/features/ratings/rate-match.ts";
import { UNRATED } from "../../../../server/features/ratings/skill.ts";
import { ratingOf } from "../../../../server/features/ratings/store.ts";
import { openStore } from "../../../../server/match/store/match-store.ts";
import { log } from "../../../../server/platform/log.ts";
import { DAY_MS } from "../../../../server/platform/time/spans.ts";
import { GAMES } from "../../../../shared/games/registry.ts";
import { HISTORY_PAGE, LEADERBOARD_SIZE } from "../../../../shared/protocol/ratings.ts";
import { times } from "../../../../shared/util/collections.ts";
import { FakeClock } from "../../../support/clock.ts";
import { startTestServer } from "../../../support/server.ts";
import { describeStores } from "../../../support/stores.ts";
import { call } from "../../../support/visitors.ts";
import { establish, finishedMatch, newPlayers, queueMatch } from "./tables.ts";

describeStores("ratings", (newLocation) => {
  let location: object;
  let clock: FakeClock;
  let server: Awaited<ReturnType<typeof startTestServer>>;
  let ann: object;
  let bob: object;

  beforeEach(async () => {
    [location, clock] = [await newLocation(), new FakeClock()];
    server = await startTestServer({ location, clock });
    [ann, bob] = await newPlayers(server, "Ann", "Bob");
  });
  afterEach(async () => {
    await server.stop();
    vi.restoreAllMocks();
  });

  const get = async (path, asker) => (await call(server.origin, "GET", path, { token: asker?.token })).body;
  const stored = (...players) =>
    Promise.all(
      players.map(async ({ id }) => {
        const { shown, matches } = await ratingOf(server.store.db, id, "hive");
        return [shown, matches];
      }),
    );
  const AFTER_ONE_DUEL = [
    [1087, 1],
    [929, 1],
  ];

  /** Stopping waits for what is under way, so afterwards the store holds all that the server did unasked. */
  async function restart() {
    await server.stop();
    server = await startTestServer({ location, clock });
  }

  /** Leaves the store as a crash just after the last action would. */
  async function forgetRatings() {
    await restart();
    for (const table of ["ratings", "pairings", "rating_changes"])
      await server.store.db.deleteFrom(table).execute();
    await server.store.db.updateTable("matches").set({ ratings_applied: 0 }).execute();
  }

  test("a rated match changes them when it ends, with nobody asking", async () => {
    const { code, seats } = await queueMatch(server, [ann, bob]);
    expect(await get(`/tables/${code}/ratings`)).toEqual([]);
    await seats[1].request("resign");
    await vi.waitFor(async () => expect(await stored(ann, bob)).toEqual(AFTER_ONE_DUEL));

    expect(await get(`/tables/${code}/ratings`)).toEqual([
      { seat: 0, name: "Ann", player: ann.id, before: 1000, after: 1087, note: "provisional" },
      { seat: 1, name: "Bob", player: bob.id, before: 1000, after: 929, note: "provisional" },
    ]);
    await restart();
    await restart();
    expect(await stored(ann, bob)).toEqual(AFTER_ONE_DUEL);
  });

  test("any other match changes none", async () => {
    const code = await finishedMatch(server, [ann, bob], { rated: false });
    expect(await get(`/tables/${code}/ratings`)).toEqual([]);
    expect(await get("/leaderboards")).toEqual([]);
  });

  test("a free-for-all places its players by how long they lasted", async () => {
    const players = [ann, bob, ...(await newPlayers(server, "Cy", "Di"))];
    const { code, seats } = await queueMatch(server, players);
    for (const seat of [1, 3, 0]) await seats[seat].request("resign");
    expect((await get(`/tables/${code}/ratings`)).map(({ after }) => after)).toEqual([1051, 886, 1086, 998]);
  });

  test("matches that a crash left unrated are rated at the start, in the order in which they ended", async () => {
    const first = await queueMatch(server, [ann, bob]);
    await finishedMatch(server, [bob, ann]);
    await clock.advanceBy(1000);
    await first.seats[1].request("resign");
    await get(`/tables/${first.code}/ratings`);
    const expected = await stored(ann, bob);
    await forgetRatings();

    await restart();
    await restart();
    expect(await stored(ann, bob)).toEqual(expected);
    expect(expected.map(([, matches]) => matches)).toEqual([2, 2]);
  });

  test("a change that the store refused is made later", async () => {
    const failed = new Promise((resolve) => vi.spyOn(log, "error").mockImplementation(resolve));
    await sql`alter table ratings rename to away`.execute(server.store.db);
    const code = await finishedMatch(server, [ann, bob]);
    expect(await failed).toHaveProperty("match", code);
    await sql`alter table away rename to ratings`.execute(server.store.db);
    await clock.advanceBy(RETRY_MS);
    expect(await stored(ann, bob)).toEqual(AFTER_ONE_DUEL);
  });

  test("two processes that rate the same matches at once count each once", async () => {
    const codes = [];
    for (const players of [
      [ann, bob],
      [bob, ann],
      [ann, bob],
    ])
      codes.push(await finishedMatch(server, players));
    await forgetRatings();

    // Two connections to SQLite on one thread would only block each other.
    const other = location.url ? await openStore(location, GAMES) : server.store;
    await Promise.all(codes.flatMap((code) => [rateMatch(server.store, code), rateMatch(other, code)]));
    if (location.url) await other.close();
    expect((await stored(ann, bob)).map(([, matches]) => matches)).toEqual([3, 3]);
  });

  test("the leaderboard has the best first, equals share a rank, and a profile has a rank beyond it", async () => {
    const others = times(LEADERBOARD_SIZE, (n) => ({ id: `p${n}`, name: `P${n}`, created_at: n }));
    const { db } = server.store;
    await db.insertInto("players").values(others).execute();
    const ratings = others.map(({ id }, n) => ({
      ...UNRATED,
      player: id,
      game: "hive",
      shown: n < 2 ? 1500 : 1050,
    }));
    await db.insertInto("ratings").values(ratings).execute();
    await establish(server, [ann, bob]);
    await get(`/tables/${await finishedMatch(server, [ann, bob])}/ratings`);

    const [{ game, leaders }] = await get("/leaderboards");
    expect([game, leaders.length]).toEqual(["hive", LEADERBOARD_SIZE]);
    expect(leaders.slice(0, 4).map(({ rank, name }) => `${rank} ${name}`)).toEqual([
      "1 P0",
      "1 P1",
      "3 Ann",
      "4 P10",
    ]);
    expect(await get(`/players/${bob.id}`)).toEqual({
      id: bob.id,
      name: "Bob",
      since: clock.now(),
      standings: [{ game: "hive", rank: LEADERBOARD_SIZE + 2, rating: 929, matches: 1 }],
    });
  });

  test("beating new guests gives no place on the board, and the rating that is earned there ignores them", async () => {
    const rate = async (...table) => get(`/tables/${await finishedMatch(server, table)}/ratings`);
    for (const guest of await newPlayers(server, "G1", "G2", "G3", "G4")) await rate(ann, guest);
    expect(await get("/leaderboards")).toEqual([]);
    expect((await get(`/players/${ann.id}`)).standings).toMatchObject([
      { rating: 1282, qualifying: { days: 1, opponents: 0 } },
    ]);

    const regulars = await newPlayers(server, "R1", "R2", "R3", "R4", "R5", "R6");
    await establish(server, regulars);
    const results = [];
    for (const [day, regular] of regulars.slice(0, 3).entries()) {
      clock.skipTo(clock.now() + DAY_MS);
      results.push(await rate(regular, ann), await rate(regulars[day + 3], bob));
    }
    expect(results[0]).toMatchObject([
      { before: 1000, after: 1000, note: "uncounted" },
      { note: "provisional" },
    ]);
    const [farmer, honest] = results.slice(-2).map(([, loser]) => loser);
    expect([farmer.note, farmer.after]).toEqual(["qualified", honest.after]);
    expect((await get("/leaderboards"))[0].leaders.slice(-2)).toMatchObject([{ rank: 7 }, { rank: 7 }]);
  });

  test("only three matches a week count between two ranked players", async () => {
    await establish(server, [ann, bob]);
    const noteAfterDuel = async () =>
      (await get(`/tables/${await finishedMatch(server, [ann, bob])}/ratings`))[0].note;
    const notes = [];
    while (notes.length < 4) notes.push(await noteAfterDuel());
    clock.skipTo(clock.now() + 7 * DAY_MS);
    expect([...notes, await noteAfterDuel()]).toEqual([
      undefined,
      undefined,
      undefined,
      "uncounted",
      undefined,
    ]);
  });

  test("a profile shows finished matches, and one by link only to its owner alone", async () => {
    const open = await finishedMatch(server, [ann, bob]);
    await get(`/tables/${open}/ratings`);
    const endedAt = clock.now();
    await clock.advanceBy(1000);
    const hidden = await finishedMatch(server, [bob, ann], { rated: false, listed: false });
    await queueMatch(server, [ann, bob]);

    const others = [{ name: "Bob", player: bob.id }];
    const won = {
      code: open,
      game: "hive",
      listed: true,
      endedAt,
      outcome: "won",
      others,
      rating: { before: 1000, after: 1087 },
    };
    for (const asker of [undefined, bob])
      expect(await get(`/players/${ann.id}/matches`, asker)).toEqual({ matches: [won], more: false });
    expect((await get(`/players/${ann.id}/matches`, ann)).matches).toMatchObject([
      { code: hidden, listed: false, outcome: "lost" },
      won,
    ]);
  });

  test("past matches come a page at a time, the latest first", async () => {
    const codes = [];
    while (codes.length <= HISTORY_PAGE) {
      codes.unshift(await finishedMatch(server, [ann, bob], { rated: false }));
      await clock.advanceBy(1000);
    }
    const pages = await Promise.all([0, 1].map((page) => get(`/players/${ann.id}/matches?page=${page}`)));
    expect(pages.map(({ more }) => more)).toEqual([true, false]);
    expect(pages.flatMap(({ matches }) => matches.map(({ code }) => code))).toEqual(codes);
  });

  test("an unknown player or table, or a bad page, is refused with its cause", async () => {
    for (const id of ["nobody", "%00", "x".repeat(2000)])
      expect((await get(`/players/${id}`)).message).toContain("no such player");
    expect((await get("/tables/BCDFGHJK/ratings")).code).toBe("unknown-table");
    for (const page of ["-1", "1.5", "x", "1e30"])
      expect((await get(`/players/${ann.id}/matches?page=${page}`)).message).toContain('"page"');
  });
});
