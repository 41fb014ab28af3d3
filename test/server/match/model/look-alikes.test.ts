import { afterAll, beforeAll, expect, test } from "vitest";
import { hashSecret } from "../../../../server/features/players/auth.ts";
import { insertPlayer } from "../../../../server/features/players/store.ts";
import { checkNewName, disambiguateNames } from "../../../../server/match/model/look-alikes.ts";
import { BOT_ID_PREFIX } from "../../../../server/match/model/match.ts";
import { splitMark } from "../../../../shared/protocol/players.ts";
import { gang } from "../../../support/hive.ts";
import { startTestServer } from "../../../support/server.ts";
import { describeStores } from "../../../support/stores.ts";
import { call, newPlayer, newTable, startMatch, Visitor } from "../../../support/visitors.ts";

const shown = (...names) =>
  disambiguateNames(names.map((name, place) => ({ player: `id${place}`, name }))).map(({ name }) => name);
const marked = (name) => expect.stringMatching(new RegExp(`^${name} #[A-Z2-9]{4}$`));

test.each([
  ["Ann", "Ann"],
  ["Ann", "aNN"],
  ["Anna", "Аnnа"],
  ["BOB", "ВОВ"],
  ["Вера", "вера"],
  ["Ivo", "lνο"],
  ["Ian", "ian"],
  ["Ann", "Ａｎｎ"],
  ["Ann", "𝐀𝐧𝐧"],
  ["Ann", "A\u200dn\u034fn\u3164"],
  ["Ann", "Ann\u2800"],
  ["Mia", "Mi\u0307a"],
  ["Tom", "T0rn"],
  ["Ann", "Ann (bot)"],
])("%j and %j are told apart", (one, other) => {
  const names = shown(one, other, "Zed").map(splitMark);
  expect(names).toEqual([
    [one, expect.any(String)],
    [other, expect.any(String)],
    ["Zed", undefined],
  ]);
  expect(names[0][1]).not.toBe(names[1][1]);
});

test("honest names in any script are taken, and shown as typed", () => {
  const names = ["Ann", "Анна", "Άννα", "José", "Jose", "李明", "שרה", "می\u200cنا", "👩‍👩‍👧", "🎲", "C#"];
  names.push("Player #1", "Abbot", "My bot", "Helper (bot)", "Ann (Abbot)", "Former champion");
  expect(names.filter(checkNewName)).toEqual([]);
  expect(shown(...names)).toEqual(names);
});

test.each(["Former player", "FОRMER  PLАYER.", "Fórrner_pIayer", "Former player (bot)"])(
  "%j is refused",
  (name) => {
    expect(checkNewName(name)?.message).toContain("deleted profile");
  },
);

test.each(["Ann #K7QX", "Ann＃ k7qх.", "Ann #K7QX (bot)", "Dave#1234"])("%j gets a real mark", (name) => {
  expect(checkNewName(name)).toBeUndefined();
  expect(shown(name)).toEqual([`${name} ${splitMark(shown("Bo", "Bo")[0])[1]}`]);
});

test.each([
  ["Ash (bot)", "Ash (bot)"],
  ["Ash [b0t]", "Ash (bot)"],
  ["Ash （hard ВОТ）", "Ash (hard bot)"],
])("a person called %j is marked beside the server's %j", (name, botName) => {
  const bot = { player: `${BOT_ID_PREFIX}Ash`, name: botName };
  const [person, shownBot] = disambiguateNames([{ player: "id0", name }, bot]);
  expect(splitMark(person.name)).toEqual([name, expect.any(String)]);
  expect(shownBot).toEqual(bot);
});

describeStores("names", (newLocation) => {
  let server: Awaited<ReturnType<typeof startTestServer>>;
  beforeAll(async () => {
    server = await startTestServer({ location: await newLocation() });
  });
  afterAll(() => server.stop());

  const rename = ({ token }, name) => call(server.origin, "PATCH", "/me", { token, body: { name } });
  const get = async (path, player?) => (await call(server.origin, "GET", path, player)).body;
  const namesIn = (people) => people.map(({ name }) => name);
  const namesAt = (visitor) => {
    const { seats, watchers } = visitor.room.state.toJSON();
    return namesIn([...seats, ...watchers]);
  };
  const speakers = async (visitor) => namesIn((await visitor.request("chat", {})).lines);
  const next = (visitor, type) => new Promise((resolve) => visitor.room.onMessage(type, resolve));
  const duel = () => startMatch(server.origin, "hive", [gang("Rats"), gang("Cogs")], { teams: 2 });

  test("a rename reaches seats, chat, pings and the replay, with one mark for a twin", async () => {
    const { code, players } = await duel();
    const [ann, bo] = players;
    await bo.request("say", { text: "Hello" });
    const renamed = next(ann, "renamed");
    await rename(bo.player, "Рlayer 0");

    await expect.poll(() => namesAt(ann)).toEqual([marked("Player 0"), marked("Рlayer 0")]);
    const names = namesAt(ann);
    expect(await renamed).toEqual({ player: bo.player.id, name: names[1] });
    expect(await speakers(ann)).toEqual([names[1]]);
    const pinged = next(ann, "pinged");
    await bo.request("ping", { x: 0, y: 0 });
    expect(await pinged).toMatchObject({ name: names[1] });
    expect(namesIn((await get(`/tables/${code}/replay`)).seats)).toEqual(names);
    expect((await get("/me/matches", ann.player))[0].players).toEqual(names);

    await ann.request("resign");
    await rename(bo.player, "Bo");
    await expect.poll(() => namesAt(ann)).toEqual(["Player 0", "Bo"]);
  });

  test("a rematch says which of two twins it waits for", async () => {
    const {
      players: [ann, bo],
    } = await duel();
    await rename(bo.player, "Player 0");
    await ann.request("resign");
    const { code } = await ann.request("rematch");
    const asker = await Visitor.join(server.origin, code, ann.player);
    await expect.poll(() => namesAt(asker)).toEqual([marked("Player 0"), marked("Player 0")]);
    const invited = asker.room.state.seats.find(({ player }) => player === bo.player.id);
    expect((await asker.refusal("start")).message).toBe(`Waiting for ${invited.name} to accept.`);
  });

  test("a spectator who takes a player's name is the one marked, in the chat too after leaving", async () => {
    const { code, players } = await duel();
    const fan = await Visitor.join(server.origin, code, await newPlayer(server.origin, "Fan"));
    const lurker = await Visitor.join(server.origin, code);
    await fan.request("say", { text: "I resign" });
    await rename(fan.player, "player 0");
    await expect.poll(() => namesAt(players[0])).toEqual(["Player 0", "Player 1", marked("player 0")]);
    const name = namesAt(players[0])[2];
    await fan.room.leave();
    expect(await speakers(lurker)).toEqual([name]);
  });

  test("a reserved name is refused, but one that is stored already can play, marked", async () => {
    const refused = await call(server.origin, "POST", "/players", { body: { name: "Former player" } });
    expect(refused.body).toMatchObject({ code: "malformed", message: expect.stringContaining("deleted") });

    const old = { id: "old", name: "former player", token: "token" };
    await insertPlayer(server.store.db, old, { id: hashSecret(old.token), label: null }, 0);
    expect((await rename(old, "Former Player")).body.message).toContain("deleted");
    expect((await rename(old, old.name)).status).toBe(200);
    const visitor = await Visitor.join(server.origin, await newTable(server.origin, old, "hive"), old);
    await visitor.request("sit", { salt: "0123456789abcdef" });
    await expect.poll(() => splitMark(namesAt(visitor)[0])).toEqual(["former player", expect.any(String)]);
  });
});
