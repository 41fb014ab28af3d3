import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { MAX_GANG_NAME_LENGTH } from "../../shared/games/hive/content/gang.ts";
import { MAX_CHAT_LENGTH } from "../../shared/protocol/chat.ts";
import { MAX_NAME_LENGTH } from "../../shared/protocol/players.ts";
import { gang } from "../support/hive.ts";
import { ENDLESS, HOSTILE } from "../support/hostile-text.ts";
import { startPushService } from "../support/push-service.ts";
import { startTestServer } from "../support/server.ts";
import { describeStores } from "../support/stores.ts";
import { call, newPlayer, newTable, Visitor } from "../support/visitors.ts";

/** The page needs no building for its head to be served. */
const client = fileURLToPath(new URL("../../client", import.meta.url));
const ENTITIES = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'", "&amp;": "&" };

const pushService = await startPushService();
afterAll(() => pushService.stop());

describeStores("what players type", (newLocation) => {
  let server: Awaited<ReturnType<typeof startTestServer>>;
  beforeAll(async () => {
    const env = { HOLDOUT_PUSH_HOSTS: pushService.origin };
    server = await startTestServer({ location: await newLocation(), client, env });
  });
  afterAll(() => server.stop());

  const ask = (method, path, { token } = {}, body?) => call(server.origin, method, path, { token, body });

  async function tableOf(name) {
    const players = await Promise.all([name, "Bob"].map((each) => newPlayer(server.origin, each)));
    const code = await newTable(server.origin, players[0], "hive", { teams: 2 });
    const [host, guest] = await Promise.all(players.map((each) => Visitor.join(server.origin, code, each)));
    for (const visitor of [host, guest]) await visitor.request("sit", { salt: "0".repeat(16) });
    return { code, host, guest };
  }

  describe.each(HOSTILE)("with $kind", ({ typed, kept }) => {
    test("stays text in a seat, a profile and the chat", async () => {
      const { host, guest } = await tableOf(typed);
      await host.request("say", { text: typed });
      expect((await guest.request("chat", {})).lines).toMatchObject([{ name: kept, text: kept }]);
      expect(guest.view.seats[0].name).toBe(kept);
      expect((await ask("GET", `/players/${host.player.id}`)).body.name).toBe(kept);
    });

    test("stays text in a link's preview", async () => {
      const { code } = await tableOf(typed);
      const page = await (await fetch(`${server.origin}/t/${code}`)).text();
      const [, title] = page.match(/<meta property="og:title" content="([^"<>]*)" \/>/);
      expect(title.replace(/&[^;]*;/g, (entity) => ENTITIES[entity])).toBe(`Hinterhive, hosted by ${kept}`);
    });

    test("stays text in a gang's name, in a notification and a replay", async () => {
      const { code, host, guest } = await tableOf("Ann");
      const device = pushService.newDevice();
      await host.request("lineup", { lineup: gang(typed) });
      await guest.request("lineup", { lineup: gang("Cogs") });
      await host.request("start");
      await ask("PUT", "/push/subscription", host.player, device.subscription);
      await host.leave();
      await guest.until(() => !guest.view.seats[0].online);
      await guest.request("resign");

      expect((await device.next()).body).toBe(`Victory to ${kept}, the last team left.`);
      const { actions } = (await ask("GET", `/tables/${code}/replay`)).body;
      expect(JSON.stringify(actions)).toContain(JSON.stringify(kept));
    });
  });

  test("is refused at 10,000 characters, with the limit, and changes nothing", async () => {
    const { host } = await tableOf("Ann");
    const rats = gang("Rats");
    const refusals = [
      [MAX_NAME_LENGTH, (await ask("POST", "/players", {}, { name: ENDLESS })).body],
      [MAX_NAME_LENGTH, (await ask("PATCH", "/me", host.player, { name: ENDLESS })).body],
      [
        MAX_GANG_NAME_LENGTH,
        (await ask("PUT", "/me/lineups/hive/Mine", host.player, { lineup: { ...rats, name: ENDLESS } })).body,
      ],
      [MAX_CHAT_LENGTH, await host.refusal("say", { text: ENDLESS })],
      [MAX_CHAT_LENGTH, await host.refusal("say", { text: "🎲".repeat(10_000) })],
      [MAX_GANG_NAME_LENGTH, await host.refusal("lineup", { lineup: { ...rats, name: ENDLESS } })],
      [
        MAX_GANG_NAME_LENGTH,
        await host.refusal("lineup", {
          lineup: { ...rats, members: [{ ...rats.members[0], name: ENDLESS }] },
        }),
      ],
    ];
    for (const [limit, { message }] of refusals) expect(message).toContain(`at most ${limit} characters`);
    expect((await ask("GET", "/me", host.player)).body.name).toBe("Ann");
    expect((await host.request("chat", {})).lines).toEqual([]);
  });
});
