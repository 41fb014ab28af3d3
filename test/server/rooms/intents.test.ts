import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { startTestServer } from "../../support/server.ts";
import { startMatch, Visitor } from "../../support/visitors.ts";

let server: Awaited<ReturnType<typeof startTestServer>>;
let code: string;
let ann: Visitor;
let bo: Visitor;
beforeAll(async () => {
  server = await startTestServer();
});
beforeEach(async () => {
  ({
    code,
    players: [ann, bo],
  } = await startMatch(server.origin, "horror", [["mara", "ines"], ["teo"]]));
});
afterAll(() => server.stop());

const endTurn = { type: "endTurn", model: "mara" };

/** Gives the refusal, having seen that it changed nothing and that the match goes on. */
async function refused(visitor, payload) {
  const before = await server.store.matches.load(code);
  const refusal = await visitor.refusal("intent", payload);
  expect(await server.store.matches.load(code)).toEqual(before);
  await ann.reach(before.version);
  expect(await ann.play(endTurn)).toEqual({ version: before.version + 1 });
  return refusal;
}

test("acting out of turn is refused", async () => {
  expect(await refused(bo, bo.wish({ type: "step", model: "teo", way: "S" }))).toEqual({
    code: "not-your-turn",
    message: "It is not Teo Brandt's turn (rule 2).",
    rule: 2,
  });
});

test("acting for another's model is refused", async () => {
  expect(await refused(bo, bo.wish(endTurn))).toMatchObject({ code: "not-your-model", rule: 1 });
});

test("acting with too few AP is refused", async () => {
  for (const facing of ["S", "N", "S", "N", "S"]) await ann.play({ type: "turn", model: "mara", facing });
  expect(await refused(ann, ann.wish({ type: "step", model: "mara", way: "N" }))).toEqual({
    code: "cannot-pay",
    message: "That costs 2 AP, and Mara Quill has 1 (rule 12).",
    rule: 12,
  });
});

test("acting as a spectator is refused", async () => {
  const spectator = await Visitor.join(server.origin, code);
  expect(await refused(spectator, spectator.wish(endTurn))).toMatchObject({ code: "not-seated" });
});

test.each([
  ["nothing", undefined, "expected object"],
  ["text", "endTurn", "expected object"],
  ["no id", { version: 1, intent: endTurn }, '"id"'],
  ["a fractional version", { id: "a", version: 1.5, intent: endTurn }, '"version"'],
  ["an unknown kind", { id: "a", version: 1, intent: { type: "win", model: "mara" } }, '"type"'],
  [
    "a way that is none",
    { id: "a", version: 1, intent: { type: "step", model: "mara", way: "up" } },
    '"way"',
  ],
])("a malformed intent is refused, with its cause: %s", async (_, payload, cause) => {
  expect(await refused(ann, payload)).toMatchObject({
    code: "malformed",
    message: expect.stringContaining(cause),
  });
});

test.each(["constructor", "__proto__"])("%s names no model", async (model) => {
  expect(await refused(ann, ann.wish({ type: "endTurn", model }))).toMatchObject({ code: "not-your-model" });
});

test("End Turn clicked twice on a slow link acts once", async () => {
  const next = { type: "endTurn", model: "ines" };
  const answers = await Promise.allSettled([ann.play(endTurn), ann.play(endTurn), ann.play(next)]);
  expect(answers.map(({ value, reason }) => value?.version ?? reason.reason.code)).toEqual([
    2,
    "stale",
    "stale",
  ]);
  expect(ann.table.turn.model).toBe("ines");
});

test("an intent sent again is answered, not played again, even on a new connection", async () => {
  const wish = ann.wish({ type: "turn", model: "mara", facing: "S" });
  expect(await Promise.all([ann.request("intent", wish), ann.request("intent", wish)])).toEqual([
    { version: 2 },
    { version: 2 },
  ]);
  await ann.play({ type: "turn", model: "mara", facing: "N" });

  const again = await Visitor.join(server.origin, code, ann.player);
  expect(await again.request("intent", wish)).toEqual({ version: 2 });
  expect(again.view).toMatchObject({ version: 3, table: { turn: { ap: 4 } } });
});

test("a stale tab's choice is refused, and the tab has caught up by then", async () => {
  const tab = await Visitor.join(server.origin, code, ann.player);
  const stale = tab.wish({ type: "step", model: "mara", way: "N" });
  await ann.play({ type: "turn", model: "mara", facing: "S" });
  expect(await tab.refusal("intent", stale)).toMatchObject({ code: "stale" });
  expect(tab.view).toEqual(ann.view);
});

test("the log gives earlier actions, and not who sent them under what id", async () => {
  await ann.play(endTurn);
  const log = await bo.request("log", { before: 1000 });
  expect(log).toEqual(bo.actions);
  expect(log.map(({ version }) => version)).toEqual([1, 2]);
  expect(await bo.request("log", { before: 1 })).toEqual([]);
});
