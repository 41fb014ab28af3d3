import { expect, onTestFinished, test } from "vitest";
import { connect, horror } from "../../../../sdk/index.ts";
import { stateClassOf } from "../../../../server/rooms/view.ts";
import { checkDice } from "../../../../shared/engine/replay/check.ts";
import { parseReplay } from "../../../../shared/engine/replay/parse.ts";
import { PACKS } from "../../../../shared/games/horror/packs/catalogue.ts";
import { GAMES } from "../../../../shared/games/registry.ts";
import { visitOf } from "../../../sdk/visits.ts";
import { author, newAuthor, packNamed, startPackMatch } from "../../../support/published-packs.ts";
import { DEFEAT, endMatch, VICTORY } from "../../../support/scripted-ending.ts";
import { startTestServer } from "../../../support/server.ts";
import { describeStores } from "../../../support/stores.ts";
import { Visitor } from "../../../support/visitors.ts";
import { describeCluster, rejoin } from "../../cluster/nodes.ts";
import { Seeker } from "../queue/seeker.ts";

async function published({ origin }) {
  const ann = await newAuthor(origin, "Ann");
  return { ann, id: (await ann.publish(packNamed("Cellar"))).id };
}

async function serve(location?) {
  const server = await startTestServer({ location });
  onTestFinished(() => server.stop());
  return server;
}

describeStores("a table with a pack", (newLocation) => {
  test("outlives a withdrawal and a restart, for a guest who has only its link, and into a rematch", async () => {
    const location = await newLocation();
    const first = await startTestServer({ location });
    const { ann, id } = await published(first);
    const { code } = await ann.openTable(`${first.origin}/packs/${id}`, {}, { listed: true });
    const listings = async ({ origin }) => (await author(origin).ask("GET", "/lobby")).open.listings;
    const before = await listings(first);
    await ann.withdraw(id);
    await first.stop();
    expect(before).toMatchObject([{ code, pack: "Cellar", rated: false }]);

    const server = await serve(location);
    expect(await listings(server)).toEqual(before);
    const host = await visitOf(await connect(server.origin, ann.player), code);
    const guest = await visitOf(await connect(server.origin, { name: "Bo" }), code);
    for (const visit of [host, guest]) await visit.sit();
    await host.request("start");
    const table = await guest.until(() => guest.table);
    expect(guest.view).toMatchObject({ pack: id, seats: [{ claims: ["ivy"] }, { claims: ["oak"] }] });
    expect(table.content.mission.name).toBe("The Cellar");
    expect(guest.game.content(guest.view.options)).toEqual(table.content);

    for (const visit of [guest, host]) await visit.request("resign");
    const { game, replay } = parseReplay(
      await author(server.origin).ask("GET", `/tables/${code}/replay`),
      GAMES,
    );
    expect(replay.content).toEqual(table.content);
    expect(checkDice(game, replay).kind).toBe("fair");

    const rematch = await server.store.matches.load((await host.request("rematch")).code);
    expect([rematch.metadata.pack, rematch.game.pack.name]).toEqual([id, "Cellar"]);
  });

  test("counts each finished match once, scores only those played as written, and beats none of our missions", async () => {
    const server = await serve(await newLocation());
    const { ann, id } = await published(server);
    await ann.list(id);
    const other = await ann.publish(packNamed("Unplayed"));
    await ann.list(other.id);
    const endings = [
      [VICTORY],
      [DEFEAT],
      [{ ...DEFEAT, winner: "nobody" }],
      [VICTORY, { scenario: "vigil", difficulty: "hard" }],
      [VICTORY, { houseRules: { changePlaces: 1 } }],
    ];
    for (const [ending, options] of endings) {
      const code = await startPackMatch(server.origin, ann, id, options);
      await endMatch(server, code, [ending]);
      // A later write to the finished match.
      await (await Visitor.join(server.origin, code, ann.player)).request("rematch");
    }
    await startPackMatch(server.origin, ann, id);

    const totals = { id, plays: 4, scored: 3, wins: 2 };
    expect(await ann.read(id)).toMatchObject({
      ...totals,
      results: [
        { mission: "escape", difficulty: "normal", plays: 3, scored: 2, wins: 1 },
        { mission: "vigil", difficulty: "hard", plays: 1, scored: 1, wins: 1 },
      ],
    });
    expect((await ann.ask("GET", "/packs?order=played")).packs).toMatchObject([totals, { plays: 0 }]);
    expect(await ann.ask("GET", "/me/missions")).toEqual([]);
  });
});

test("it offers only the pack's missions and survivors, to bots too, and no queue fills it", async () => {
  const server = await serve();
  const { ann, id } = await published(server);
  const client = await connect(server.origin, ann.player);
  const host = await visitOf(client, await client.openTable(horror, {}, {}, id));
  const { code } = host.view;
  await expect(host.sit(["mara"])).rejects.toThrow();
  await expect(host.request("options", { options: { scenario: "nightfall" } })).rejects.toThrow(/vigil/);
  const filling = await Seeker.open(server.origin, `/tables/${code}/fill`, ann.player);
  expect(filling.status.refusal.message).toMatch(/cannot fill a table with a pack/);
  expect((await ann.ask("POST", "/tables", { game: "hive", pack: id })).message).toBe(
    "That pack is not for Hinterhive.",
  );

  await host.request("options", { options: { scenario: "vigil" } });
  await host.sit();
  await host.request("addBot", {});
  await host.request("start");
  const { content, survivors } = await host.until(() => host.table);
  expect([content.mission.name, survivors.map((each) => each.id).sort()]).toEqual([
    "The Vigil",
    ["ivy", "oak"],
  ]);

  await host.request("settings", { settings: { spectators: false } });
  expect((await author(server.origin).ask("GET", `/tables/${code}/pack`)).code).toBe("no-spectators");
  const { code: ours } = await ann.openTable();
  expect((await ann.ask("GET", `/tables/${ours}/pack`)).code).toBe("unknown-pack");
  expect((await server.store.matches.load(ours)).game.content({}).mission.name).toBe("Escape");
});

test("a match against a player's Horde is not scored", () => {
  const options = horror.options.parse({ hordeSeat: true });
  expect(horror.packPlay(options, { winner: "survivors" }).isWon).toBeUndefined();
});

test("a pack's rooms need no Schema class of their own, which Colyseus would keep for good", () => {
  expect(stateClassOf(horror.withPack(PACKS.classic))).toBe(stateClassOf(horror));
});

describeCluster("a pack on a cluster", (cluster) => {
  test("is published once by two nodes at once, and its match counts once though its node dies", async () => {
    const nodes = [await cluster.node(), await cluster.node()];
    const first = await newAuthor(nodes[0].origin, "Ann");
    const second = author(nodes[1].origin, first.player);
    const [{ id }, again] = await Promise.all([first, second].map((ann) => ann.publish(packNamed("Cellar"))));
    expect(again.id).toBe(id);

    const code = await startPackMatch(nodes[0].origin, first, id);
    await (await Visitor.join(nodes[0].origin, code, first.player)).request("resign");
    await nodes[0].kill();
    expect((await rejoin(nodes[1], code, first.player)).view).toMatchObject({ status: "over", pack: id });
    expect(await second.read(id)).toMatchObject({ plays: 1, scored: 1, wins: 0 });
  });
});
