import { afterAll, beforeAll, expect, test } from "vitest";
import { gang } from "../../../support/hive.ts";
import { startTestServer } from "../../../support/server.ts";
import { newPlayer, newTable, startMatch, Visitor } from "../../../support/visitors.ts";

let server: Awaited<ReturnType<typeof startTestServer>>;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const step = { type: "step", model: "mara", way: "N" };
const turn = { type: "turn", model: "mara", facing: "W" };
const undo = (player) => player.request("undo", player.wish());
const undoRefusal = async (player) => (await player.refusal("undo", player.wish())).code;
const horror = async () => (await startMatch(server.origin, "horror", [["mara"], ["teo"]])).players;

test("steps and turns come back one by one, with their AP, for everyone", async () => {
  const [ann, bo] = await horror();
  const tables = [ann.table];
  for (const intent of [step, turn]) {
    await ann.play(intent);
    tables.push(ann.table);
  }
  expect(await undoRefusal(bo)).toMatch(/no-undo|stale/);

  for (const table of tables.slice(0, -1).reverse()) {
    expect(ann.view.undoSeat).toBe(0);
    await bo.reach((await undo(ann)).version);
    expect(bo.table).toEqual(table);
  }
  expect(ann.view.undoSeat).toBeUndefined();
  expect(await undoRefusal(ann)).toBe("no-undo");
  expect(bo.actions.at(-1)).toEqual({ version: 5, events: [], seat: 0, undo: true });
});

test("a draw cannot be taken back, nor a roll, nor anything before them", async () => {
  const [ann] = await horror();
  await ann.play(step);
  await ann.play({ type: "door", model: "mara", side: "N", action: "open" });
  expect(await undoRefusal(ann)).toBe("no-undo");
  for (const turns of [0, 1, 2, 3]) await ann.play({ type: "layTile", model: "mara", turns }).catch(() => {});
  expect(ann.table.tiles).toHaveLength(2);
  expect(await undoRefusal(ann)).toBe("no-undo");

  const laid = ann.table;
  await ann.play(turn);
  await undo(ann);
  expect(ann.table).toEqual(laid);
  expect(await undoRefusal(ann)).toBe("no-undo");
});

test("an ended turn comes back until the next player acts, and the Horde's turn never does", async () => {
  const [ann, bo] = await horror();
  const end = { type: "endTurn", model: "mara" };
  await ann.play(end);
  await undo(ann);
  await bo.reach((await ann.play(end)).version);
  await ann.reach((await bo.play({ type: "turn", model: "teo", facing: "N" })).version);
  expect(await undoRefusal(ann)).toBe("no-undo");
  await bo.play({ type: "endTurn", model: "teo" });
  expect(await undoRefusal(bo)).toBe("no-undo");
});

test("an undo sent twice takes back one action, and what it took back is not played again", async () => {
  const [ann] = await horror();
  await ann.play(step);
  const turning = ann.wish(turn);
  await ann.request("intent", turning);
  const wish = ann.wish();
  await Promise.all([ann.request("undo", wish), ann.request("undo", wish), ann.request("intent", turning)]);
  expect(ann.view).toMatchObject({ version: 4, table: { turn: { ap: 5 } } });
});

test("a Hinterhive deployment comes back, and a resignation does not", async () => {
  const { players } = await startMatch(server.origin, "hive", [gang("A"), gang("B"), gang("C")]);
  const first = players[players[0].table.turn];
  const before = first.table;
  await first.play({ type: "deploy", at: 0 });
  await undo(first);
  expect(first.table).toEqual(before);
  await first.play({ type: "resign" });
  expect(await undoRefusal(first)).toBe("no-undo");
});

test("the host can switch undo off", async () => {
  const host = await newPlayer(server.origin, "Ann");
  const ann = await Visitor.join(server.origin, await newTable(server.origin, host, "horror"), host);
  await ann.sit(["mara", "teo"]);
  await ann.request("settings", { settings: { undo: false } });
  await ann.request("start");
  await ann.play(step);
  expect(ann.view.undoSeat).toBeUndefined();
  expect((await ann.refusal("undo", ann.wish())).message).toBe("Undo is switched off at this table.");
});
