import { afterAll, afterEach, describe, expect, test } from "vitest";
import { statusOf } from "../../../../server/match/model/match.ts";
import { recordMatched } from "../../../../server/match/store/queue-records.ts";
import { hive } from "../../../../shared/games/hive/game.ts";
import { ACCEPT_WITHIN_MS, FULL_TABLE_WAIT_MS } from "../../../../shared/protocol/queue.ts";
import { FakeClock } from "../../../support/clock.ts";
import { startTestServer } from "../../../support/server.ts";
import { call, newPlayer, newTable, startMatch, Visitor } from "../../../support/visitors.ts";
import { Seeker } from "./seeker.ts";

const clock = new FakeClock();
const seekers = [];
const server = await startTestServer({ clock });

afterEach(() => Promise.all(seekers.splice(0).map((seeker) => seeker.cancel())));
afterAll(() => server.stop());

async function open(path, who, body) {
  const player = typeof who === "string" ? await newPlayer(server.origin, who) : who;
  const seeker = await Seeker.open(server.origin, path, player, body);
  seekers.push(seeker);
  return seeker;
}

const join = (queue, who, body) => open(`/queues/${queue}/join`, who, body);
const countOf = async (queue) =>
  (await call(server.origin, "GET", "/queues")).body.find(({ id }) => id === queue);
const refusalOf = (joining) => joining.catch((error) => error.reason);
const gangs = (count) => Array.from({ length: count }, () => hive.readyMade()[0].lineup);
const seated = async (code) => (await server.store.matches.load(code)).seats.map(({ name }) => name);
const matchElsewhere = ({ player }) => recordMatched(server.store.db, { player: player.id, timesMatched: 0 });

async function agree(...table) {
  for (const seeker of table) await seeker.answer("accept");
  const told = await Promise.all(table.map((seeker) => seeker.reach("matched")));
  expect(new Set(told.map(({ table }) => table)).size).toBe(1);
  return server.store.matches.load(told[0].table);
}

async function host(name, game, options) {
  const player = await newPlayer(server.origin, name);
  const code = await newTable(server.origin, player, game, options);
  const visitor = await Visitor.join(server.origin, code, player);
  await visitor.sit();
  return { player, code, visitor, fill: () => open(`/tables/${code}/fill`, player) };
}

describe("a queue", () => {
  test("shows how many wait and for how long, until they cancel", async () => {
    const ada = await join("free-for-all", "Ada");
    await clock.advanceBy(7_000);
    const ben = await join("free-for-all", "Ben");
    await clock.advanceBy(1_000);
    expect(await countOf("free-for-all")).toMatchObject({ waiting: 2, longestWaitMs: 8_000 });
    await ada.cancel();
    expect(await countOf("free-for-all")).toMatchObject({ waiting: 1, longestWaitMs: 1_000 });
    await ben.drop();
    await expect.poll(() => countOf("free-for-all")).toMatchObject({ waiting: 0, longestWaitMs: 0 });
  });

  test("makes a rated, public duel on a clock, whatever the client asks for", async () => {
    const wishes = { options: { monster: 10 }, settings: { undo: true }, skill: 99, rated: false };
    const match = await agree(await join("duel", "Ada", wishes), await join("duel", "Ben"));
    expect(match).toMatchObject({
      host: "",
      metadata: { rated: true },
      options: hive.options.parse({ teams: 2 }),
      settings: { listed: true, undo: false, clock: "turn" },
      seats: [{ name: "Ada" }, { name: "Ben" }],
    });
  });

  test("settles for two in co-op, and the match starts though neither chooses", async () => {
    const table = [await join("co-op", "Ada"), await join("co-op", "Ben")];
    expect((await table[0].settled()).phase).toBe("waiting");
    await clock.advanceBy(FULL_TABLE_WAIT_MS);
    const { code, metadata, deadlines } = await agree(...table);
    expect(metadata.rated).toBe(false);
    for (const { player } of table) await (await Visitor.join(server.origin, code, player)).sit();
    await clock.advanceTo(deadlines.muster);
    await expect.poll(async () => statusOf(await server.store.matches.load(code))).toBe("playing");
  });

  test("keeps stored ratings apart until the window has widened", async () => {
    const champion = await newPlayer(server.origin, "Ada");
    const rating = { player: champion.id, game: "hive", mu: 38, sigma: 2, shown: 0, matches: 50 };
    await server.store.db.insertInto("ratings").values(rating).execute();
    const [ada] = [await join("duel", champion), await join("duel", "Ben")];
    await clock.advanceBy(39_000);
    expect((await ada.settled()).phase).toBe("waiting");
    await clock.advanceBy(1_000);
    expect((await ada.settled()).phase).toBe("offered");
  });

  test("drops a no-show, and puts the other at the front with their wait kept", async () => {
    const [ada, ben] = [await join("duel", "Ada"), await join("duel", "Ben")];
    await ada.answer("accept");
    expect(await ben.settled()).toMatchObject({ players: 2, accepted: 1, youAccepted: false });
    await clock.advanceBy(ACCEPT_WITHIN_MS);
    expect((await ben.reach("refused")).refusal.message).toMatch(/did not accept in time/);
    expect(await ada.reach("waiting")).toMatchObject({ front: true, waitedMs: ACCEPT_WITHIN_MS });
    await agree(ada, await join("duel", "Cy"));
  });

  test("does not wait out the offer for one who declines", async () => {
    const [ada, ben] = [await join("duel", "Ada"), await join("duel", "Ben")];
    await ben.answer("decline");
    expect(ben.status.phase).toBe("done");
    expect(await ada.settled()).toMatchObject({ phase: "waiting", front: true });
  });

  test("gives a second tab the first one's place, and never a match against it", async () => {
    const first = await join("duel", "Ada");
    await clock.advanceBy(3_000);
    const second = await join("duel", first.player);
    expect((await first.reach("refused")).refusal.message).toMatch(/another tab/);
    expect(await second.settled()).toMatchObject({ phase: "waiting", waitedMs: 3_000 });
    await join("co-op", first.player);
    expect([(await countOf("duel")).waiting, (await countOf("co-op")).waiting]).toEqual([0, 1]);
  });

  test("names what is wrong with a request", async () => {
    expect((await refusalOf(join("duel", { token: "unknown" }))).code).toBe("unknown-player");
    expect((await refusalOf(join("constructor", "Ada"))).message).toMatch(
      /only "co-op", "versus", "duel" and/,
    );
    expect((await refusalOf(open("/tables/BBBBBBBB/fill", "Ada"))).code).toBe("unknown-table");
  });
});

describe("one live match at a time", () => {
  test("a match that a queue has made counts before it starts", async () => {
    const ada = await join("duel", "Ada");
    const { code } = await agree(ada, await join("duel", "Ben"));
    expect(await refusalOf(join("co-op", ada.player))).toMatchObject({ code: "in-a-match", table: code });
  });

  test("a match that you are out of does not count, though it goes on", async () => {
    const { code, players } = await startMatch(server.origin, "hive", gangs(3));
    await players[0].request("resign");
    expect((await join("duel", players[0].player)).status.phase).toBe("waiting");
    expect(await refusalOf(join("duel", players[1].player))).toMatchObject({ table: code });
  });

  test("a daily match does not count", async () => {
    const { players } = await startMatch(server.origin, "hive", gangs(2), { pace: "daily" });
    await agree(await join("duel", players[0].player), await join("duel", players[1].player));
  });

  test("a match that starts during the wait counts", async () => {
    const { player, code, visitor } = await host("Ada", "hive");
    const guest = await Visitor.join(server.origin, code, await newPlayer(server.origin, "Cy"));
    await guest.sit(hive.readyMade()[0].lineup);
    await visitor.sit(hive.readyMade()[0].lineup);
    const [ada, ben] = [await join("duel", player), await join("duel", "Ben")];
    await visitor.request("start");
    await ada.answer("accept");
    await ben.answer("accept");
    expect((await ada.reach("refused")).refusal).toMatchObject({ code: "in-a-match", table: code });
    expect((await ben.reach("waiting")).front).toBe(true);
  });

  test("so does a table from a queue on another node, and the other player goes to the front", async () => {
    const [ann, bob] = [await join("duel", "Ann"), await join("duel", "Bob")];
    await matchElsewhere(bob);
    for (const seeker of [ann, bob]) await seeker.answer("accept");
    expect((await bob.reach("refused")).refusal.message).toMatch(/given another table/);
    expect(await ann.reach("waiting")).toMatchObject({ front: true });
    expect((await agree(ann, await join("duel", bob.player))).seats).toHaveLength(2);
  });

  test("one who queues again after that is not held to the old place", async () => {
    const stale = await join("duel", "Ann");
    await matchElsewhere(stale);
    const table = [await join("duel", stale.player), await join("duel", "Bob")];
    for (const seeker of table) await seeker.answer("accept");
    await table[0].until(() => !table[0].isOpen);
    expect(table[0].status.phase).toBe("matched");
  });

  test("being matched gives up a seat at a table that has yet to start", async () => {
    const { code } = await host("Cy", "hive");
    const guest = await Visitor.join(server.origin, code, await newPlayer(server.origin, "Ada"));
    await guest.sit();
    await agree(await join("duel", guest.player), await join("duel", "Ben"));
    expect(await seated(code)).toEqual(["Cy"]);
  });
});

describe("filling a table", () => {
  test("offers only the seats that are free, and stops when they are taken", async () => {
    const { code, fill } = await host("Ada", "hive", { teams: 3 });
    const filling = await fill();
    expect((await countOf("free-for-all")).freeSeats).toBe(2);
    const [ben, cy, di] = [
      await join("free-for-all", "Ben"),
      await join("free-for-all", "Cy"),
      await join("free-for-all", "Di"),
    ];
    expect(await ben.settled()).toMatchObject({ phase: "offered", host: "Ada" });
    await agree(ben, cy);
    await filling.reach("done");
    expect(await seated(code)).toEqual(["Ada", "Ben", "Cy"]);
    expect((await di.settled()).phase).toBe("waiting");
  });

  test("offers nothing to those at the table, nor twice to one who would rather wait", async () => {
    const { player, fill } = await host("Ada", "horror");
    await fill();
    const [ada, ben] = [await join("co-op", player), await join("co-op", "Ben")];
    await ben.answer("decline");
    await clock.advanceBy(2_000);
    expect([(await ada.settled()).phase, (await ben.settled()).phase]).toEqual(["waiting", "waiting"]);
  });

  test("does not seat one whom a queue on another node has seated", async () => {
    const { code, fill } = await host("Hal", "hive", { teams: 2 });
    await fill();
    const ann = await join("duel", "Ann");
    await matchElsewhere(ann);
    await ann.answer("accept");
    expect((await ann.reach("refused")).refusal.message).toMatch(/given another table/);
    expect(await seated(code)).toEqual(["Hal"]);
  });

  test("takes its offers back when the host stops", async () => {
    const filling = await (await host("Ada", "hive", { teams: 2 })).fill();
    const ben = await join("duel", "Ben");
    await ben.reach("offered");
    await filling.cancel();
    expect(await ben.settled()).toMatchObject({ phase: "waiting", front: true });
  });

  test("does not bring back a player whom the host has removed", async () => {
    const { code, visitor, fill } = await host("Ada", "horror");
    await fill();
    const ben = await join("co-op", "Ben");
    await agree(ben);
    await visitor.request("kick", { player: ben.player.id });
    expect((await (await join("co-op", ben.player)).settled()).phase).toBe("waiting");
    expect(await seated(code)).toEqual(["Ada"]);
  });

  test("is for the host of a live table only", async () => {
    const { code, fill } = await host("Ada", "hive", { pace: "daily" });
    expect((await open(`/tables/${code}/fill`, "Ben")).status.refusal.code).toBe("not-host");
    expect((await fill()).status.refusal.message).toMatch(/for live matches/);
  });
});
