import { afterAll, beforeAll, expect, test } from "vitest";
import { saveSubscription } from "../../../../server/features/push/store.ts";
import { createQueueMatch } from "../../../../server/match/model/reserving.ts";
import { randomCode, randomSeed } from "../../../../server/platform/random.ts";
import { checkDice } from "../../../../shared/engine/replay/check.ts";
import { parseReplay } from "../../../../shared/engine/replay/parse.ts";
import { GAMES } from "../../../../shared/games/registry.ts";
import { DELETED_PLAYER_NAME } from "../../../../shared/protocol/ratings.ts";
import { gang } from "../../../support/hive.ts";
import { startTestServer } from "../../../support/server.ts";
import { describeStores } from "../../../support/stores.ts";
import { call, newTable, startMatch, Visitor } from "../../../support/visitors.ts";
import { finishedMatch, hive, newPlayers, queueMatch } from "../ratings/tables.ts";

describeStores("deleting a profile", (newLocation) => {
  let server: Awaited<ReturnType<typeof startTestServer>>;
  beforeAll(async () => {
    server = await startTestServer({ location: await newLocation() });
  });
  afterAll(() => server.stop());

  const ask = (method, path, player?, body?) =>
    call(server.origin, method, path, { token: player?.token, body });
  const get = async (path) => (await ask("GET", path)).body;
  const remove = async (player) => expect((await ask("DELETE", "/me", player)).status).toBe(200);
  const exists = (code) => server.store.matches.has(code);

  async function tablesHolding(text) {
    const { db } = server.store;
    const holding = [];
    for (const { name } of await db.introspection.getTables()) {
      if (JSON.stringify(await db.selectFrom(name).selectAll().execute()).includes(text)) holding.push(name);
    }
    return holding.sort();
  }

  test("leaves neither the name nor the id in the store, and no way back in", async () => {
    const [gone, bob] = await newPlayers(server, "Quillon", "Bob");
    const { body: recovery } = await ask("POST", "/me/recovery", gone);
    await ask("PUT", "/me/lineups/hive/Mine", gone, { lineup: gang("Rats") });
    await ask("PUT", "/me/drafts/000000000001", gone, { savedAt: 1, replaces: null, document: {} });
    await saveSubscription(server.store, {
      player: gone.id,
      endpoint: "https://push.invalid/1",
      p256dh: "k",
      auth: "a",
    });
    await newTable(server.origin, gone, "hive");
    const code = await finishedMatch(server, [gone, bob]);
    await get(`/tables/${code}/ratings`);
    const visitor = await Visitor.join(server.origin, code, gone);
    await visitor.request("say", { text: "Good game" });
    expect(await tablesHolding(gone.id)).toEqual(
      expect.arrayContaining([
        "chat",
        "credentials",
        "drafts",
        "lineups",
        "matches",
        "players",
        "ratings",
        "seats",
        "subscriptions",
      ]),
    );

    await remove(gone);
    await visitor.until(() => visitor.turnedAway);
    expect(visitor.turnedAway.code).toBe("unknown-player");
    expect([await tablesHolding(gone.id), await tablesHolding("Quillon")]).toEqual([[], []]);
    expect((await ask("GET", "/me", gone)).status).toBe(401);
    expect((await ask("POST", "/passes/redeem", undefined, recovery)).status).toBe(401);
    expect((await ask("GET", `/players/${gone.id}`)).status).toBe(404);
  });

  test("keeps their matches, unnamed, unlinked and still verifiable", async () => {
    const [gone, bob] = await newPlayers(server, "Ann", "Bob");
    const codes = [await finishedMatch(server, [gone, bob]), await finishedMatch(server, [gone, bob])];
    const watcher = await Visitor.join(server.origin, codes[0], gone);
    await watcher.request("say", { text: "Good game" });
    await watcher.leave();
    await remove(gone);

    const { replay } = parseReplay(await get(`/tables/${codes[0]}/replay`), GAMES);
    expect(replay.seats.map(({ name }) => name)).toEqual([DELETED_PLAYER_NAME, "Bob"]);
    expect(checkDice(hive, replay).kind).toBe("fair");
    const [first, second] = await Promise.all(codes.map((code) => Visitor.join(server.origin, code, bob)));
    const { player } = first.view.seats[0];
    expect(second.view.seats[0].player).not.toBe(player);
    expect((await first.request("chat", {})).lines).toMatchObject([
      { player, name: DELETED_PLAYER_NAME, text: "Good game" },
    ]);
    const { matches } = await get(`/players/${bob.id}/matches`);
    expect(matches.map(({ others }) => others)).toEqual([
      [{ name: DELETED_PLAYER_NAME }],
      [{ name: DELETED_PLAYER_NAME }],
    ]);
  });

  test("resigns a rated match, even a paused one, at the rating that they had", async () => {
    const [gone, bob, cy] = await newPlayers(server, "Ann", "Bob", "Cy");
    await get(`/tables/${await finishedMatch(server, [gone, cy])}/ratings`);
    const { code, seats } = await queueMatch(server, [gone, bob]);
    for (const visitor of seats) await visitor.request("pause", { on: true });
    await remove(gone);

    await seats[1].until(() => seats[1].view.seats[0].name === DELETED_PLAYER_NAME);
    expect(hive.result(seats[1].table).winners).toEqual([1]);
    const [loser, winner] = await get(`/tables/${code}/ratings`);
    expect([loser.before, loser.player]).toEqual([1087, undefined]);
    expect(winner.after).toBeGreaterThan(1087);
  });

  test("lets a free-for-all go on, and rates the others at its end", async () => {
    const players = await newPlayers(server, "Ann", "Bob", "Cy");
    const { code, seats } = await queueMatch(server, players);
    await remove(players[0]);
    await seats[1].request("resign");
    await get(`/tables/${code}/ratings`);
    const [bob, cy] = await Promise.all(players.slice(1).map(({ id }) => get(`/players/${id}`)));
    expect(cy.standings[0].rating).toBeGreaterThan(bob.standings[0].rating);
  });

  test("gives their survivors to a teammate", async () => {
    const { players } = await startMatch(server.origin, "horror", [["mara"], ["teo"]], { tiles: 6 });
    const [gone, left] = players;
    await remove(gone.player);
    await left.until(() => left.view.seats[0].name === DELETED_PLAYER_NAME);
    expect(left.view.status).toBe("playing");
    expect(JSON.stringify(left.table.survivors).match(/"seat":\d/g)).toEqual(['"seat":1', '"seat":1']);
  });

  test("hands on a table that has not started, closes an empty one, and aborts a queue's", async () => {
    const [gone, bob] = await newPlayers(server, "Ann", "Bob");
    const [shared, empty] = [
      await newTable(server.origin, gone, "hive"),
      await newTable(server.origin, gone, "hive"),
    ];
    const visitors = await Promise.all(
      [gone, bob].map((player) => Visitor.join(server.origin, shared, player)),
    );
    for (const visitor of visitors) await visitor.sit();
    const duel = { code: randomCode(), seed: randomSeed(), options: { teams: 2 }, rated: true };
    await server.services.matches.create(createQueueMatch(hive, duel, [gone, bob]));
    await remove(gone);

    expect(await server.store.matches.load(shared)).toMatchObject({ host: bob.id, seats: [{ name: "Bob" }] });
    expect(await exists(empty)).toBe(false);
    expect(await server.store.matches.load(duel.code)).toMatchObject({
      table: { ending: { reason: "aborted" } },
      seats: [{ name: DELETED_PLAYER_NAME }, { name: "Bob" }],
    });
  });

  test("needs the player's token", async () => {
    expect((await ask("DELETE", "/me")).status).toBe(401);
  });
});
