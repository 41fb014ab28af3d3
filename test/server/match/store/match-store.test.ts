import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { matchesOf } from "../../../../server/features/matches/store.ts";
import { statusOf } from "../../../../server/match/model/match.ts";
import { undo } from "../../../../server/match/model/playing.ts";
import { createMatch, sit } from "../../../../server/match/model/seating.ts";
import { openStore } from "../../../../server/match/store/match-store.ts";
import { SNAPSHOT_EVERY } from "../../../../server/match/store/snapshots.ts";
import { tablesOf } from "../../../../shared/engine/history.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { GAMES } from "../../../../shared/games/registry.ts";
import { FakeClock } from "../../../support/clock.ts";
import { seededRandom } from "../../../support/dice.ts";
import { MATCHES, nextMove } from "../../../support/matches.ts";
import { holdMatch, storedMatch } from "../../../support/stored-match.ts";
import { describeStores, query } from "../../../support/stores.ts";

const PAIR = { lineups: [["mara"], ["teo"]] };
const face = (facing) => ({ type: "turn", model: "mara", facing });
const takeBack = (match) => undo(match, match.undo.seat, { id: "undo", version: match.version });

describeStores("the store", (newLocation) => {
  async function open(location?, games = GAMES) {
    const store = await openStore(location ?? (await newLocation()), games);
    onTestFinished(() => store.close());
    return store;
  }

  test("a match that is opened with content of its own starts with it", async () => {
    const store = await open();
    const stock = horror.content(horror.options.parse({}));
    const content = { ...stock, mission: { ...stock.mission, name: "Our own" } };
    const { code, live } = await storedMatch(store, horror, { ...PAIR, content });
    expect(live.current.table.content).toEqual(content);
    expect(await store.matches.load(code)).toEqual(live.current);
  });

  test.each(GAMES)("twin matches of $title, one rebuilt after every action, stay equal", async (game) => {
    const store = await open();
    const setUp = MATCHES[game.id].setUps.at(-1);
    const kept = await storedMatch(store, game, setUp);
    let rebuilt = await storedMatch(store, game, setUp);
    const random = seededRandom(7);
    while (statusOf(kept.live.current) !== "over") {
      const { seat, intent } = nextMove(game, kept.live.current.table, random);
      const undoes = kept.live.current.undo && random() < 0.15;
      await Promise.all(
        [kept, rebuilt].map((twin) => (undoes ? twin.change(takeBack) : twin.play(seat, intent))),
      );
      rebuilt = await holdMatch(store, rebuilt.code);
      expect({ ...rebuilt.live.current, code: kept.code }).toEqual(kept.live.current);
    }

    const { table, version } = kept.live.current;
    const actions = await store.matches.actions(kept.code, 1);
    expect(version).toBeGreaterThan(SNAPSHOT_EVERY);
    expect(actions.some((action) => action.undo)).toBe(true);
    expect(tablesOf(game, table.content, actions).at(-1)).toEqual(table);
    await store.db.deleteFrom("snapshots").execute();
    expect(await store.matches.load(kept.code)).toEqual(kept.live.current);
  });

  test("opening a match reads as little late as early", async () => {
    const game = { ...horror, apply: vi.fn(horror.apply) };
    const store = await open(undefined, [game]);
    const match = await storedMatch(store, game, PAIR);
    const eventsToOpenAt = async (version) => {
      while (match.live.current.version < version) {
        await (match.live.current.undo ? match.change(takeBack) : match.play(0, face("S")));
      }
      game.apply.mockClear();
      expect(await store.matches.load(match.code)).toEqual(match.live.current);
      return game.apply.mock.calls.length;
    };
    const early = await eventsToOpenAt(2 * SNAPSHOT_EVERY - 1);
    expect(early).toBeLessThan(SNAPSHOT_EVERY);
    expect(await eventsToOpenAt(20 * SNAPSHOT_EVERY - 1)).toBe(early);
  });

  test("a match keeps its numbers, and opens, after a number and a rule have changed", async () => {
    const location = await newLocation();
    const { code, play } = await storedMatch(await open(location), horror, PAIR);
    await play(0, face("S"));

    const later = {
      ...horror,
      content: () => ({ ...horror.content({ tiles: 12 }), survivors: {} }),
      check: (table, seat, intent) =>
        intent.type === "turn" ? { code: "against-rules" } : horror.check(table, seat, intent),
    };
    const reopened = await holdMatch(await open(location, [later]), code);
    await reopened.play(0, { type: "endTurn", model: "mara" });
    expect(reopened.live.current.table).toMatchObject({
      models: { mara: { facing: "S" } },
      turn: { model: "teo", ap: 6 },
    });
  });

  test("of two rooms with one match, the late one writes nothing and catches up", async () => {
    const store = await open();
    const first = await storedMatch(store, horror, PAIR);
    const second = await holdMatch(store, first.code);
    await first.play(0, face("S"));
    await expect(second.play(0, face("E"))).rejects.toMatchObject({ refusal: { code: "stale" } });
    expect(second.live.current).toEqual(first.live.current);
    expect(await store.matches.load(first.code)).toEqual(first.live.current);
  });

  test("two rooms that each seat someone lose neither", async () => {
    const store = await open();
    const code = "BBBBBBBB";
    await store.matches.save(createMatch(horror, { code, host: "g0", seed: "seed" }), undefined, 0);
    const rooms = [await holdMatch(store, code), await holdMatch(store, code)];
    await Promise.all(
      rooms.map((room, n) => room.change((match) => sit(match, { id: `g${n}`, name: `G${n}` }, "salt"))),
    );
    expect((await store.matches.load(code)).seats.map(({ player }) => player)).toEqual(["g0", "g1"]);
  });

  test("many matches share a commit, and one that fails costs the others nothing", async () => {
    const store = await open();
    const matches = await Promise.all(Array.from({ length: 10 }, () => storedMatch(store, horror, PAIR)));
    const commits = vi.spyOn(store.db, "transaction");
    await Promise.all(matches.map((match) => match.play(0, face("S"))));
    expect(commits).toHaveBeenCalledTimes(1);

    await store.db.deleteFrom("matches").where("code", "=", matches[4].code).execute();
    const outcomes = await Promise.allSettled(matches.map((match) => match.play(0, face("E"))));
    expect(outcomes.map(({ status }) => status === "fulfilled")).toEqual(
      matches.map((_, index) => index !== 4),
    );
    for (const { code, live } of matches.toSpliced(4, 1))
      expect(await store.matches.load(code)).toEqual(live.current);
  });

  test("a commit waits for the disk", async () => {
    const location = await newLocation();
    const { db } = await open(location);
    const { rows } = await (location.url ? sql`show synchronous_commit` : sql`pragma synchronous`).execute(
      db,
    );
    // 2 is FULL.
    expect(rows).toEqual([location.url ? { synchronous_commit: "on" } : { synchronous: 2 }]);
  });

  test("a store from a newer release is refused untouched", async () => {
    const location = await newLocation();
    const store = await openStore(location, GAMES);
    await store.db
      .insertInto("kysely_migration")
      .values({ name: "999-future", timestamp: "2099-01-01" })
      .execute();
    await store.close();
    const contents = async () =>
      location.url
        ? (await query(location.url, "select xmin, * from kysely_migration")).rows
        : readdirSync(location.folder).map((file) => [
            file,
            readFileSync(join(location.folder, file), "hex"),
          ]);

    const before = await contents();
    await expect(openStore(location, GAMES)).rejects.toThrow(/newer release.*999-future.*untouched/);
    expect(await contents()).toEqual(before);
  });

  test("a player's matches that wait for them come first, and the rest by their last action", async () => {
    const store = await open();
    const clock = new FakeClock();
    const codes = [];
    for (const endsTurn of [true, false, false]) {
      await clock.advanceBy(1000);
      const match = await storedMatch(store, horror, PAIR, clock);
      if (endsTurn) await match.play(0, { type: "endTurn", model: "mara" });
      codes.push(match.code);
    }
    const listed = await matchesOf(store.db, "p1");
    expect(listed.map(({ code, waitingForYou }) => [code, waitingForYou])).toEqual([
      [codes[0], true],
      [codes[2], false],
      [codes[1], false],
    ]);
    expect(listed[1]).toMatchObject({
      game: "horror",
      status: "playing",
      players: ["Player 0", "Player 1"],
      activeAt: clock.now(),
    });
    expect(await matchesOf(store.db, "stranger")).toEqual([]);
  });
});
