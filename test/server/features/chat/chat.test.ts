import { afterAll, beforeAll, expect, test } from "vitest";
import { PLAYER_RATES } from "../../../../server/platform/limits/values.ts";
import { CHAT_PAGE, MAX_CHAT_LENGTH } from "../../../../shared/protocol/chat.ts";
import { FakeClock } from "../../../support/clock.ts";
import { gang } from "../../../support/hive.ts";
import { startTestServer } from "../../../support/server.ts";
import { describeStores } from "../../../support/stores.ts";
import { newPlayer, newTable, startMatch, Visitor } from "../../../support/visitors.ts";

const say = (visitor, text) => visitor.request("say", { text });
const read = async (visitor) => (await visitor.request("chat", {})).lines.map(({ text }) => text);

function heardBy(visitor, type) {
  const heard = [];
  visitor.room.onMessage(type, (message) => heard.push(message));
  return heard;
}

describeStores("talk", (newLocation) => {
  const clock = new FakeClock();
  let location: object;
  let server: Awaited<ReturnType<typeof startTestServer>>;
  beforeAll(async () => {
    location = await newLocation();
    server = await startTestServer({ clock, location });
  });
  afterAll(() => server.stop());

  async function watchedDuel() {
    const { origin } = server;
    const { code, players } = await startMatch(origin, "hive", [gang("Rats"), gang("Cogs")], { teams: 2 });
    const fan = await Visitor.join(origin, code, await newPlayer(origin, "Fan"));
    return { code, ann: players[0], bo: players[1], fan, lurker: await Visitor.join(origin, code) };
  }

  test("spectators hear the table, and players hear spectators only once the match is over", async () => {
    const { ann, bo, fan, lurker } = await watchedDuel();
    const heard = heardBy(lurker, "said");
    await say(ann, "Good luck");
    await say(fan, "Go for the medic");

    expect(await read(lurker)).toEqual(["Good luck", "Go for the medic"]);
    expect(heard).toEqual([
      {
        line: 1,
        channel: "table",
        player: ann.player.id,
        name: "Player 0",
        text: "Good luck",
        at: clock.now(),
      },
      expect.objectContaining({ line: 2, channel: "spectators", name: "Fan" }),
    ]);
    expect(await read(bo)).toEqual(["Good luck"]);
    const traffic = Buffer.concat(bo.frames);
    expect([traffic.includes("Good luck"), traffic.includes("Go for the medic")]).toEqual([true, false]);

    await ann.request("resign");
    const afterwards = heardBy(bo, "said");
    await say(fan, "Well played");
    expect(await read(bo)).toEqual(["Good luck", "Go for the medic", "Well played"]);
    expect(afterwards).toMatchObject([{ channel: "table", text: "Well played" }]);
  });

  test("before the start everyone with a name talks to the table, and nobody pings", async () => {
    const host = await newPlayer(server.origin, "Ann");
    const code = await newTable(server.origin, host, "horror");
    const [ann, guest, lurker] = await Promise.all(
      [host, await newPlayer(server.origin, "Bo"), undefined].map((who) =>
        Visitor.join(server.origin, code, who),
      ),
    );
    await ann.sit();
    await say(guest, "Room for one more?");
    expect((await lurker.refusal("say", { text: "Hello" })).code).toBe("unknown-player");
    expect((await ann.refusal("ping", { x: 0, y: 0 })).code).toBe("not-started");
    expect((await ann.request("chat", {})).lines).toMatchObject([{ channel: "table", name: "Bo" }]);
  });

  test("text is kept as typed, less its controls, or refused with the reason", async () => {
    const { ann } = await watchedDuel();
    const kept = [`<b>"it's"</b>; --`, "שלום 👩‍👩‍👧", "🎲".repeat(MAX_CHAT_LENGTH)];
    for (const text of [...kept, " one\ntwo\u202e\u0000 "]) await say(ann, text);
    const refusalOf = async (text) => (await ann.refusal("say", { text })).message;
    expect(await refusalOf(" \u200f ")).toBe("A message needs some text.");
    expect(await refusalOf("x".repeat(MAX_CHAT_LENGTH + 1))).toBe(
      "A message can have at most 300 characters.",
    );
    expect(await read(ann)).toEqual([...kept, "one two"]);
  });

  test("a message sent again is kept once, and a flood waits its turn", async () => {
    const { ann, bo } = await watchedDuel();
    await Promise.all([1, 2].map(() => ann.request("say", { text: "0", id: "first" })));
    for (let sent = 1; sent < PLAYER_RATES.say.most; sent++) await say(ann, `${sent}`);
    expect((await ann.refusal("say", { text: "More" })).code).toBe("too-many");
    await say(bo, "Hush");
    await clock.advanceBy(PLAYER_RATES.say.spanMs);
    await say(ann, "More");
    expect(await read(ann)).toEqual(["0", "1", "2", "3", "4", "5", "Hush", "More"]);
  });

  test("a line repeated on purpose is shown, and a resend is known after a restart", async () => {
    const { code, ann, bo } = await watchedDuel();
    for (const id of ["a", "b", undefined, undefined]) await ann.request("say", { text: "gg", id });
    await bo.request("say", { text: "Thanks", id: "a" });
    await server.stop();
    server = await startTestServer({ clock, location });

    const back = await Visitor.join(server.origin, code, ann.player);
    await back.request("say", { text: "gg", id: "a" });
    expect(await read(back)).toEqual(["gg", "gg", "gg", "gg", "Thanks"]);
  });

  test("a player's ping reaches everyone, with their name", async () => {
    const { ann, fan } = await watchedDuel();
    const heard = heardBy(fan, "pinged");
    for (let x = 0; x < PLAYER_RATES.ping.most; x++) await ann.request("ping", { x, y: -2.5 });
    expect((await ann.refusal("ping", { x: 0, y: 0 })).code).toBe("too-many");
    expect((await ann.refusal("ping", { x: 1e9, y: 0 })).code).toBe("malformed");
    expect((await fan.refusal("ping", { x: 0, y: 0 })).code).toBe("not-seated");
    expect(heard).toEqual([0, 1, 2, 3].map((x) => ({ player: ann.player.id, name: "Player 0", x, y: -2.5 })));
  });

  test("chat outlives the server, and comes a page at a time", async () => {
    const { code, ann, fan } = await watchedDuel();
    const texts = Array.from({ length: CHAT_PAGE + 2 }, (_, place) => `Line ${place}`);
    for (const text of texts) {
      await clock.advanceBy(PLAYER_RATES.say.spanMs);
      await say(ann, text);
      await say(fan, "Aside");
    }
    await server.stop();
    server = await startTestServer({ clock, location });

    const back = await Visitor.join(server.origin, code, ann.player);
    const latest = await back.request("chat", {});
    const earlier = await back.request("chat", { before: latest.lines[0].line });
    expect([latest.lines.length, latest.hasOlder, earlier.hasOlder]).toEqual([CHAT_PAGE, true, false]);
    expect([...earlier.lines, ...latest.lines].map(({ text }) => text)).toEqual(texts);
  });
});
