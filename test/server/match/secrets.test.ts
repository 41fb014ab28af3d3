import { afterAll, beforeAll, expect, test } from "vitest";
import { diceOf } from "../../../server/match/model/match.ts";
import { hashSeed } from "../../../shared/engine/dice.ts";
import { shuffledTiles } from "../../../shared/games/horror/state/tile-pack.ts";
import { startTestServer } from "../../support/server.ts";
import { call, newPlayer, newTable, startMatch, Visitor } from "../../support/visitors.ts";

let server: Awaited<ReturnType<typeof startTestServer>>;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

test("the seed's hash is out before anyone sits, and the seed is in no frame or reply", async () => {
  const host = await newPlayer(server.origin, "Ann");
  const code = await newTable(server.origin, host, "horror");
  const { seed } = await server.store.matches.load(code);
  const ann = await Visitor.join(server.origin, code, host);
  expect(ann.view).toMatchObject({ seats: [], seedHash: hashSeed(seed) });

  await ann.sit(["mara", "teo"]);
  await ann.request("start");
  await ann.request("log", { before: 9 });
  const late = await Visitor.join(server.origin, code);
  const reply = await call(server.origin, "POST", `/tables/${code}/join`, { token: host.token });
  const traffic = Buffer.concat([...ann.frames, ...late.frames, Buffer.from(JSON.stringify(reply))]);
  expect(traffic.includes(hashSeed(seed))).toBe(true);
  expect(traffic.includes(seed)).toBe(false);
});

test("two matches whose packs differ look the same until a tile is drawn", async () => {
  const look = async () => {
    const { code, players } = await startMatch(server.origin, "horror", [["mara", "teo"]]);
    const [ann] = players;
    await ann.play({ type: "step", model: "mara", way: "N" });
    const seen = {
      table: ann.table,
      actions: structuredClone(ann.actions),
      log: await ann.request("log", { before: 9 }),
    };

    const match = await server.store.matches.load(code);
    const { pack } = shuffledTiles(ann.content.mission.map.pack, diceOf(match));
    await ann.play({ type: "door", model: "mara", side: "N", action: "open" });
    expect(ann.table.drawn.card).toBe(pack[0]);
    return { pack, seen };
  };
  const [first, second] = [await look(), await look()];
  expect(first.pack).not.toEqual(second.pack);
  expect(first.seen).toEqual(second.seen);
});
