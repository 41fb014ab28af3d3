import { afterEach, beforeEach, expect, test } from "vitest";
import { createQueueMatch } from "../../../../server/match/model/reserving.ts";
import { DAY_MS, MINUTE_MS } from "../../../../server/platform/time/spans.ts";
import { hive } from "../../../../shared/games/hive/game.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { FakeClock } from "../../../support/clock.ts";
import { gang } from "../../../support/hive.ts";
import { startTestServer } from "../../../support/server.ts";
import { call, newPlayer, newTable, startMatch, Visitor } from "../../../support/visitors.ts";

let clock: FakeClock;
let server: Awaited<ReturnType<typeof startTestServer>>;
beforeEach(async () => {
  clock = new FakeClock();
  server = await startTestServer({ clock });
});
afterEach(() => server.stop());

const join = async (code, name) => Visitor.join(server.origin, code, await newPlayer(server.origin, name));

async function table(settings?) {
  const host = await newPlayer(server.origin, "Ann");
  const code = await newTable(server.origin, host, "horror", {}, settings);
  const ann = await Visitor.join(server.origin, code, host);
  await ann.sit(["mara"]);
  const bo = await join(code, "Bo");
  await bo.sit(["teo"]);
  return { code, ann, bo };
}

/** Resolves once the server has taken in that they have gone. */
async function leave(code, ...visitors) {
  await Promise.all(visitors.map((visitor) => visitor.leave()));
  const { matches } = server.services;
  await expect.poll(() => visitors.some(({ player }) => matches.isPresent(code, player.id))).toBe(false);
  await matches.use(code, (live) => live.idle());
}

test("a guest who is not ready holds the start, until the host removes them for good", async () => {
  const { code, ann, bo } = await table();
  await bo.request("ready", { ready: false });
  expect((await ann.refusal("start")).message).toBe("Waiting for Bo to be ready.");
  expect(await bo.refusal("kick", { player: ann.player.id })).toMatchObject({ code: "not-host" });

  await ann.request("kick", { player: bo.player.id });
  await bo.until(() => bo.turnedAway);
  expect(bo.turnedAway.code).toBe("removed");
  expect(ann.view.seats.map(({ name }) => name)).toEqual(["Ann"]);
  await expect(Visitor.join(server.origin, code, bo.player)).rejects.toMatchObject({
    reason: { code: "removed" },
  });
});

test("a host who stands up hands the table on at once", async () => {
  const { ann, bo } = await table();
  await ann.request("stand");
  expect(ann.view.host).toBe(bo.player.id);
});

test("a host who reloads keeps the table, and one who stays away loses it", async () => {
  const { code, ann, bo } = await table();
  await leave(code, ann);
  await clock.advanceBy(29_000);
  const back = await Visitor.join(server.origin, code, ann.player);
  await clock.advanceBy(MINUTE_MS);
  expect((await server.store.matches.load(code)).host).toBe(ann.player.id);

  await leave(code, back);
  await clock.advanceBy(30_000);
  await bo.until(() => bo.view.host === bo.player.id);
});

test.each([
  ["public", true, 15 * MINUTE_MS],
  ["link-only", false, 7 * DAY_MS],
])("a %s table lasts while someone is there, and expires once abandoned", async (_, listed, span) => {
  const { code, ann, bo } = await table({ listed });
  await clock.advanceBy(3 * span);
  await leave(code, ann, bo);
  await clock.advanceBy(span - 1);
  expect(await server.store.matches.has(code)).toBe(true);
  await clock.advanceBy(1);
  expect(await server.store.matches.has(code)).toBe(false);
  expect((await call(server.origin, "POST", `/tables/${code}/join`)).status).toBe(404);
});

test("a match that has started never expires", async () => {
  const { code, players } = await startMatch(
    server.origin,
    "horror",
    [["mara", "teo"]],
    {},
    { listed: true },
  );
  await leave(code, ...players);
  await clock.advanceBy(400 * DAY_MS);
  expect((await server.store.matches.load(code)).version).toBe(1);
});

test("the host removes a spectator, or all of them, but no player of a match under way", async () => {
  const { code, ann, bo } = await table();
  await ann.request("start");
  const [cy, nameless] = [await join(code, "Cy"), await Visitor.join(server.origin, code)];
  expect(nameless.view).toMatchObject({ spectators: 2, watchers: [{ name: "Cy" }] });
  expect(await ann.refusal("kick", { player: bo.player.id })).toMatchObject({ code: "already-started" });
  await ann.request("kick", { player: cy.player.id });
  await cy.until(() => cy.turnedAway);

  const { settings } = ann.view;
  expect(await ann.refusal("settings", { settings: { ...settings, clock: "turn" } })).toMatchObject({
    code: "already-started",
  });
  await ann.request("settings", { settings: { ...settings, spectators: false } });
  await nameless.until(() => nameless.turnedAway);
  expect(ann.view.spectators).toBe(0);
  const replay = (token?) => call(server.origin, "GET", `/tables/${code}/replay`, { token });
  expect((await call(server.origin, "POST", `/tables/${code}/join`)).body.code).toBe("no-spectators");
  expect([(await replay()).status, (await replay(bo.player.token)).status]).toEqual([403, 200]);
});

test("a rematch is one table however many ask, with new dice, and starts when all have come", async () => {
  const { players } = await startMatch(server.origin, "hive", [gang("Rats"), gang("Cogs")], { monster: 5 });
  expect(await players[0].refusal("rematch")).toMatchObject({ code: "not-now" });
  await players[0].request("resign");
  const [{ code }, second] = await Promise.all(players.map((player) => player.request("rematch")));
  expect(second.code).toBe(code);

  const again = await Promise.all(players.map(({ player }) => Visitor.join(server.origin, code, player)));
  await again[0].sit();
  expect(again[0].view.status).toBe("seating");
  await again[1].sit();
  expect(again[1].view).toMatchObject({
    status: "playing",
    options: { monster: 5 },
    table: { teams: [{ name: "Rats" }, { name: "Cogs" }] },
  });
  expect(again[1].view.seedHash).not.toBe(players[1].view.seedHash);
});

async function matched(game) {
  const players = [await newPlayer(server.origin, "Ann"), await newPlayer(server.origin, "Bo")];
  const code = "BBBBBBBB";
  await server.services.matches.create(createQueueMatch(game, { code, seed: "seed", rated: false }, players));
  const ann = await Visitor.join(server.origin, code, players[0]);
  await ann.sit();
  return { code, ann };
}

test("a queue's table takes no outsider, and starts without the choice of someone who never comes", async () => {
  const { code, ann } = await matched(hive);
  await ann.request("lineup", { lineup: gang("Rats") });
  expect(await (await join(code, "Cy")).refusal("sit", { salt: "0".repeat(16) })).toMatchObject({
    code: "table-full",
  });
  await clock.advanceTo(ann.view.startsAt);
  await ann.reach(1);
  expect(ann.table.teams.map(({ name }) => name)).toEqual(["Rats", "Slag Hounds"]);
});

test("at a queue's table, nobody can take every survivor", async () => {
  const { ann } = await matched(horror);
  expect(await ann.refusal("lineup", { lineup: ["mara", "teo", "ines", "juno"] })).toMatchObject({
    code: "taken",
  });
  await ann.request("lineup", { lineup: ["mara", "teo", "ines"] });
  await clock.advanceTo(ann.view.startsAt);
  await ann.reach(1);
  expect(ann.table.survivors.at(-1)).toMatchObject({ id: "juno", seat: 1 });
});
