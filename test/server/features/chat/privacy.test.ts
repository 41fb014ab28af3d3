import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { gang } from "../../../support/hive.ts";
import { startTestServer } from "../../../support/server.ts";
import { call, newPlayer, newTable, startMatch, Visitor } from "../../../support/visitors.ts";

let server: Awaited<ReturnType<typeof startTestServer>>;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const say = (visitor, text) => visitor.request("say", { text });
const read = async (visitor) => (await visitor.request("chat", {})).lines.map(({ text }) => text);
const change = (host, settings) =>
  host.request("settings", { settings: { ...host.view.settings, ...settings } });

/** Whether the text is in anything that the room has sent this visitor so far. */
async function wasSent(visitor, text) {
  await visitor.request("log", { before: 1 });
  return Buffer.concat(visitor.frames).includes(text);
}

async function duel(settings) {
  const { origin } = server;
  const { code, players } = await startMatch(
    origin,
    "hive",
    [gang("Rats"), gang("Cogs")],
    { teams: 2 },
    settings,
  );
  const join = (player) => Visitor.join(origin, code, player);
  return { code, ann: players[0], bo: players[1], join, fan: await newPlayer(origin, "Fan") };
}

describe("the chat of a match that is closed to spectators", () => {
  test("stays its players' after the end", async () => {
    const { ann, bo, join, fan } = await duel({ listed: true, spectators: false });
    await say(ann, "Secret in play");
    await bo.request("resign");
    const outsiders = [await join(fan), await join()];
    await say(bo, "Secret afterwards");

    for (const outsider of outsiders) {
      expect(await read(outsider)).toEqual([]);
      expect(await wasSent(outsider, "Secret")).toBe(false);
    }
    expect((await outsiders[0].refusal("say", { text: "Hello" })).message).toContain("for its players");
    expect(await wasSent(ann, "Secret afterwards")).toBe(true);
    expect((await ann.request("chat", {})).lines).toMatchObject([
      { channel: "table", text: "Secret in play" },
      { channel: "table", text: "Secret afterwards" },
    ]);
  });

  test("is not opened by switching spectating on again", async () => {
    const { ann, bo, join, fan } = await duel();
    await say(bo, "Before");
    await change(ann, { spectators: false });
    await say(bo, "Secret");
    await change(ann, { spectators: true });
    await say(bo, "After");
    const outsider = await join(fan);
    expect(await read(outsider)).toEqual(["Before", "After"]);

    await bo.request("resign");
    expect(await read(outsider)).toEqual(["Before", "After"]);
    await change(ann, { spectators: false });
    await say(bo, "Secret again");
    expect(await read(outsider)).toEqual([]);
    expect(await wasSent(outsider, "Secret")).toBe(false);
    expect(await read(bo)).toEqual(["Before", "Secret", "After", "Secret again"]);
  });

  test("is kept from someone who was removed, with a name or without", async () => {
    const { ann, bo, join, fan } = await duel();
    await join(fan);
    await ann.request("kick", { player: fan.id });
    await change(ann, { spectators: false });
    await say(ann, "Secret");
    await bo.request("resign");
    await expect(join(fan)).rejects.toMatchObject({ reason: { code: "removed" } });
    expect(await read(await join())).toEqual([]);
  });
});

describe("the code of a rematch", () => {
  test("goes only to the players if it is link-only", async () => {
    const { code, ann, bo, join, fan } = await duel();
    const early = await join(fan);
    await bo.request("resign");
    const next = (await ann.request("rematch", {})).code;

    await bo.until(() => bo.view.rematch === next);
    expect((await join(bo.player)).view.rematch).toBe(next);
    for (const outsider of [early, await join(fan), await join()]) {
      expect((await outsider.refusal("rematch", {})).code).toBe("not-seated");
      expect(await wasSent(outsider, next)).toBe(false);
    }
    for (const path of [
      `/tables/${code}/replay`,
      `/tables/${code}/ratings`,
      `/players/${ann.player.id}/matches`,
    ]) {
      const { status, body } = await call(server.origin, "GET", path);
      expect([status, JSON.stringify(body).includes(next)]).toEqual([200, false]);
    }
  });

  test.each([true, false])(
    "follows a setting changed after a spectator came (public: %s)",
    async (listed) => {
      const { origin } = server;
      const players = await Promise.all(["Ann", "Bo"].map((name) => newPlayer(origin, name)));
      const code = await newTable(origin, players[0], "hive", { teams: 2 }, { listed: !listed });
      const [ann, bo, early] = await Promise.all(
        [...players, undefined].map((one) => Visitor.join(origin, code, one)),
      );
      await change(ann, { listed });
      await ann.sit(gang("Rats"));
      await bo.sit(gang("Cogs"));
      await ann.request("start");
      await bo.request("resign");
      const next = (await ann.request("rematch", {})).code;
      expect(await wasSent(early, next)).toBe(listed);
    },
  );

  test("goes to spectators while it is public", async () => {
    const { ann, bo, join } = await duel({ listed: true });
    const early = await join();
    await bo.request("resign");
    const next = (await ann.request("rematch", {})).code;
    await early.until(() => early.view.rematch === next);
    expect((await join()).view.rematch).toBe(next);

    await change(await Visitor.join(server.origin, next, ann.player), { listed: false });
    expect(await wasSent(await join(), next)).toBe(false);
    expect((await join(bo.player)).view.rematch).toBe(next);
  });
});
