import { afterEach, beforeEach, expect, test } from "vitest";
import { HEARTBEAT_MS, UPDATE_GAP_MS } from "../../../../server/features/lobby/feed.ts";
import { FakeClock } from "../../../support/clock.ts";
import { gang } from "../../../support/hive.ts";
import { openTables } from "../../../support/lobby.ts";
import { startTestServer } from "../../../support/server.ts";
import { describeStores } from "../../../support/stores.ts";
import { call, newPlayer, Visitor } from "../../../support/visitors.ts";

const MINUTE = 60_000;

describeStores("the lobby", (newLocation) => {
  let server: Awaited<ReturnType<typeof startTestServer>>;
  let clock: FakeClock;
  let location: object;
  beforeEach(async () => {
    clock = new FakeClock();
    location = await newLocation();
    server = await startTestServer({ clock, location });
  });
  afterEach(() => server.stop());

  const lobby = async (search = "") => (await call(server.origin, "GET", `/lobby?${search}`)).body;
  const codes = ({ listings }) => listings.map(({ code }) => code);

  async function restart() {
    await server.stop();
    server = await startTestServer({ clock, location });
  }

  async function host(game, settings, options?) {
    const player = await newPlayer(server.origin, "Ann");
    const body = { game, settings, options };
    const { code } = (await call(server.origin, "POST", "/tables", { token: player.token, body })).body;
    return { code, ann: await Visitor.join(server.origin, code, player) };
  }

  async function guest(code, name) {
    return Visitor.join(server.origin, code, await newPlayer(server.origin, name));
  }

  async function duel(settings) {
    const { code, ann } = await host("hive", settings);
    const bob = await guest(code, "Bob");
    await ann.sit(gang("Rats"));
    await bob.sit(gang("Cogs"));
    await ann.request("start");
    await Promise.all([ann.reach(1), bob.reach(1)]);
    return { code, ann, bob };
  }

  /** Has whoever is to act play a legal intent. */
  function act(...players) {
    const game = server.services.games.find(({ id }) => id === "hive");
    const [seat] = game.seatsToAct(players[0].table);
    return players[seat].play(game.legalIntents(players[0].table, seat)[0]);
  }

  /** Resolves with a function that gives each event's view in turn. */
  async function follow(search = "") {
    const headers = { accept: "text/event-stream" };
    const { body } = await fetch(`${server.origin}/api/lobby?${search}`, { headers });
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    let text = "";
    return async () => {
      while (!/^data: .*\n\n/m.test(text)) text += (await reader.read()).value;
      const event = /^data: (.*)\n\n/m.exec(text);
      text = text.slice(event.index + event[0].length);
      return JSON.parse(event[1]);
    };
  }

  test("a public table is open, then in progress, then gone, and is the same after a restart", async () => {
    const { code, bob } = await duel({ listed: true, clock: "turn", turnSeconds: 60 });
    const waiting = await host("horror", { listed: true });
    await waiting.ann.sit();
    const view = await lobby();
    expect(view.open.listings).toEqual([
      { code: waiting.code, game: "horror", players: ["Ann"], capacity: 4, pace: "live", rated: false },
    ]);
    expect(view.playing.listings).toMatchObject([{ code, players: ["Ann", "Bob"], turnSeconds: 60 }]);

    await restart();
    expect(await lobby()).toEqual(view);

    await (await Visitor.join(server.origin, code, bob.player)).request("resign");
    expect((await lobby()).playing.total).toBe(0);
  });

  test("a table by link, a full one and a match closed to spectators are in no list or count", async () => {
    const empty = await lobby();
    await host("horror", {});
    await duel({});
    const closed = await duel({ listed: true });
    await closed.ann.request("settings", { settings: { listed: true, spectators: false } });
    const withdrawn = await host("horror", { listed: true });
    await withdrawn.ann.request("settings", { settings: { listed: false } });
    const full = await host("horror", { listed: true });
    for (const name of ["A", "B", "C", "D"]) await (await guest(full.code, name)).sit();

    expect(empty.open).toEqual({ listings: [], page: 0, total: 0 });
    expect(await lobby()).toEqual(empty);
    await restart();
    expect(await lobby()).toEqual(empty);
  });

  test("an idle match is not offered until it moves again", async () => {
    const { code, ann, bob } = await duel({ listed: true });
    const next = await follow();
    expect(codes((await next()).playing)).toEqual([code]);
    await clock.advanceBy(15 * MINUTE + HEARTBEAT_MS);
    expect((await next()).playing.total).toBe(0);
    await act(ann, bob);
    await clock.advanceBy(UPDATE_GAP_MS);
    expect(codes((await next()).playing)).toEqual([code]);
  });

  test("a table leaves the list as it expires", async () => {
    await openTables(server, 1);
    await clock.advanceBy(15 * MINUTE - 1);
    expect((await lobby()).open.total).toBe(1);
    await clock.advanceBy(1);
    expect((await lobby()).open.total).toBe(0);
  });

  test("a reader is sent a burst of changes as one, and nothing that their page does not show", async () => {
    const { ann, bob } = await duel({ listed: true });
    const next = await follow("game=hive");
    await next();

    await act(ann, bob);
    await host("horror", { listed: true });
    await host("hive", {});
    await clock.advanceBy(UPDATE_GAP_MS);

    const table = await host("hive", { listed: true });
    await table.ann.sit();
    await clock.advanceBy(UPDATE_GAP_MS);
    expect((await next()).open.listings).toMatchObject([{ code: table.code, players: ["Ann"] }]);
  });

  test("pages hold each table once, the newest first, and filters narrow them", async () => {
    const older = await openTables(server, 13);
    await clock.advanceBy(1);
    const { code } = await host("hive", { listed: true, clock: "day" });

    const pages = await Promise.all([0, 1, 2].map(async (page) => codes((await lobby(`open=${page}`)).open)));
    expect(pages.flat()).toEqual([code, ...older.toSorted()]);
    expect((await lobby("open=99")).open).toMatchObject({ page: 2, total: 14 });
    expect((await lobby("game=horror")).open.total).toBe(13);
    expect(codes((await lobby("pace=daily")).open)).toEqual([code]);
    expect((await lobby("game=hive&pace=live")).open.total).toBe(0);
  });

  test("a bad query is refused with its cause", async () => {
    expect((await lobby("game=chess")).message).toMatch(/no game called "chess"/);
    expect((await lobby("pace=fast")).message).toMatch(/"pace"/);
    expect((await lobby("open=-1")).message).toBe('A page is a whole number from 0 in "open".');
  });
});
