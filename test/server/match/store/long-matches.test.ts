import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { ACTION_PAGE, actionPages } from "../../../../server/match/store/actions.ts";
import { deleteMatches, TRIM_ROWS, trimMatch } from "../../../../server/match/store/removals.ts";
import { PLAY_LIMITS } from "../../../../server/platform/limits/values.ts";
import { checkDice } from "../../../../shared/engine/replay/check.ts";
import { parseReplay } from "../../../../shared/engine/replay/parse.ts";
import { GAMES } from "../../../../shared/games/registry.ts";
import { startTestServer } from "../../../support/server.ts";
import { copyLastLine, copyMatch, longMatch, TURN } from "../../../support/stock.ts";
import { describeStores } from "../../../support/stores.ts";
import { call, newPlayer, newTable, startMatch, Visitor } from "../../../support/visitors.ts";
import { finishedMatch, newPlayers } from "../../features/ratings/tables.ts";

/** How often the event loop turns while `task` runs. */
async function turnsDuring(task) {
  let turns = 0;
  let next = setImmediate(function count() {
    turns++;
    next = setImmediate(count);
  });
  await task().finally(() => clearImmediate(next));
  return turns;
}

describeStores("a store with much in it", (newLocation) => {
  let server: Awaited<ReturnType<typeof startTestServer>>;
  beforeAll(async () => {
    server = await startTestServer({ location: await newLocation(), env: { HOLDOUT_LIMIT_SCALE: "1" } });
  });
  afterAll(() => server.stop());
  const get = async (path, token) => (await call(server.origin, "GET", path, { token })).body;

  async function long(pairs) {
    const made = await longMatch(server.origin, server.store.db, pairs);
    await server.services.matches.invalidate(made.code);
    return made;
  }

  test("a match that was stored past the limit opens, plays on, ends and replays whole", async () => {
    const { code, version, players } = await long(PLAY_LIMITS.actionsOfSeat / 2 + 1);
    const [ann, bo] = await Promise.all(players.map((player) => Visitor.join(server.origin, code, player)));
    const turning = ann.wish(TURN);
    expect(await ann.request("intent", turning)).toEqual({ version: version + 1 });
    expect(await ann.request("intent", { ...turning, version: 0 })).toEqual({ version: version + 1 });
    for (const player of [ann, bo]) await player.request("resign");

    const { game, replay } = parseReplay(await get(`/tables/${code}/replay`), GAMES);
    expect(replay.actions).toEqual(await server.store.matches.actions(code, 1));
    expect(replay.actions).toHaveLength(version + 3);
    expect(checkDice(game, replay).kind).toBe("fair");
  });

  test("reading and deleting a long match let the event loop turn, and a cut replay fails", async () => {
    const { db } = server.store;
    const { code, version } = await long(5 * ACTION_PAGE);
    async function readAll() {
      for await (const page of actionPages(db, code, version))
        expect(page.length).toBeLessThanOrEqual(ACTION_PAGE);
    }
    expect(await turnsDuring(readAll)).toBeGreaterThanOrEqual(10);

    expect(await turnsDuring(() => trimMatch(db, code))).toBeGreaterThanOrEqual(9);
    expect((await server.store.matches.actions(code, 1)).length).toBeLessThanOrEqual(TRIM_ROWS);
    expect((await server.store.matches.load(code)).version).toBe(version);
    await expect(readAll()).rejects.toThrow("is missing actions");
    expect(await deleteMatches(db, [code], "removed", 0)).toBe(1);
  });

  test("a history has the same matches by cursor as by page, with their outcomes stored or not", async () => {
    const { db } = server.store;
    const [ann, bo] = await newPlayers(server, "Ann", "Bo");
    const code = await finishedMatch(server, [ann, bo], { rated: false });
    await copyMatch(db, code, 44);
    // Ties across a page's end, and outcomes as migration 008 leaves them.
    const copies = db.updateTable("seats").where("match", "like", `${code}_%`);
    await copies.set({ ended_at: 1000, outcome: null }).execute();

    const path = `/players/${bo.id}/matches`;
    const pages = [await get(path)];
    while (pages.at(-1).more) {
      const { endedAt, code } = pages.at(-1).matches.at(-1);
      pages.push(await get(`${path}?after=${endedAt}-${code}`));
    }
    expect(pages.flatMap(({ matches }) => matches.map(({ outcome }) => outcome))).toEqual(
      Array(45).fill("lost"),
    );
    expect(pages).toEqual(await Promise.all([0, 1, 2].map((page) => get(`${path}?page=${page}`))));
    const unfilled = db
      .selectFrom("seats")
      .selectAll()
      .where("player", "=", ann.id)
      .where("outcome", "is", null);
    expect(await unfilled.execute()).toEqual([]);
    expect((await get(`${path}?after=soon`)).message).toContain("endedAt and code");
  });

  test("a player's lines at a table are limited, which silences nobody else", async () => {
    const { code, players } = await startMatch(server.origin, "horror", [["mara"], ["teo"]]);
    const [ann, bo] = players;
    await ann.request("say", { text: "First" });
    await copyLastLine(server.store.db, code, PLAY_LIMITS.chatLinesOfPlayer - 2);
    await ann.request("say", { text: "Last" });
    expect((await ann.refusal("say", { text: "More" })).message).toContain("2000 lines at this table");
    await bo.request("say", { text: "Reply" });
    const { lines } = await bo.request("chat", {});
    expect(lines.slice(-2).map(({ text }) => text)).toEqual(["Last", "Reply"]);
  });

  test("a player's unfinished seats are limited, and those that they have still work", async () => {
    const { origin, store, services } = server;
    const [host, guest] = await newPlayers(server, "Host", "Guest");
    const join = async (code) => {
      const visitor = await Visitor.join(origin, code, guest);
      onTestFinished(() => visitor.leave());
      return visitor;
    };
    const held = await newTable(origin, await newPlayer(origin, "Other"), "hive");
    const seated = await join(held);
    await seated.sit();
    await copyMatch(store.db, held, services.limits.most("seatsPerPlayer") - 1);

    const late = await join(await newTable(origin, host, "hive"));
    await expect(late.sit()).rejects.toMatchObject({ reason: { code: "too-many" } });
    await seated.sit();
    await seated.request("stand");
    await late.sit();
  });
});
