import { afterAll, describe, expect, test } from "vitest";
import { noticesOf } from "../../../../server/features/push/notices.ts";
import { changeMetadata } from "../../../../server/match/model/match.ts";
import { play } from "../../../../server/match/model/playing.ts";
import { PLAYER_RATES } from "../../../../server/platform/limits/values.ts";
import { DAY_MS, SECOND_MS } from "../../../../server/platform/time/spans.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { FakeClock } from "../../../support/clock.ts";
import { startTestServer } from "../../../support/server.ts";
import { done, face, nightfall, resume, SHAPE_EXPOSED, step, THREE } from "../../../support/shared-turn.ts";
import { newPlayer, Visitor } from "../../../support/visitors.ts";

const TIMED = { clock: "turn", turnSeconds: 30, reserveSeconds: 60 };
const VERSUS = [["mara"], ["teo"], ["horde"]];

const clock = new FakeClock();
const server = await startTestServer({ clock, seed: "5e".repeat(32) });
afterAll(() => server.stop());

async function open(lineups, settings) {
  const match = await nightfall(server, lineups, settings);
  const [ann] = match.players;
  return {
    ...match,
    ann,
    async wait(seconds) {
      await clock.advanceBy(seconds * SECOND_MS);
      await match.settle();
    },
    /** By seat, the seconds left on each running clock, with its reserve. */
    left: () =>
      Object.fromEntries(
        (ann.view.clock?.seats ?? []).map(({ seat, runsOutAt }) => [
          seat,
          (runsOutAt - clock.now()) / SECOND_MS,
        ]),
      ),
    reserves: () => ann.view.seats.map(({ reserve }) => reserve / SECOND_MS),
    timeouts: () => ann.view.seats.map(({ timeouts }) => timeouts),
  };
}

describe("the clock of a shared turn", () => {
  test("starts for everyone at once, and only those who are late pay", async () => {
    const { ann, act, wait, left, reserves } = await open(THREE, TIMED);
    expect([ann.view.clock.seat, left()]).toEqual([0, { 0: 90, 1: 90, 2: 90 }]);
    await wait(20);
    await act(0, done("mara"));
    expect([ann.view.clock.seat, left()]).toEqual([1, { 1: 70, 2: 70 }]);
    await wait(20);
    await act(1, done("teo"));
    await wait(15);
    await act(2, done("ines"));
    expect([reserves(), left()]).toEqual([[60, 50, 35], { 0: 90, 1: 80, 2: 65 }]);
    expect(ann.view.clock.seat).toBe(2);
  });

  test("times out everyone who is not done, once each, and lays a drawn tile", async () => {
    const { ann, act, wait, left, timeouts } = await open(THREE, { ...TIMED, reserveSeconds: 0 });
    await act(0, step("mara", "N"));
    await act(0, { type: "door", model: "mara", side: "N", action: "open" });
    await act(1, done("teo"));
    await wait(30);
    await ann.until(() => ann.table.round === 2);
    expect([timeouts(), ann.table.tiles.length, left()]).toEqual([[1, 0, 1], 2, { 0: 30, 1: 30, 2: 30 }]);
  });

  test("gives nothing to a player who is done and then resumes, and charges no second twice", async () => {
    const { act, wait, left, reserves } = await open(THREE, TIMED);
    await wait(40);
    await act(0, done("mara"));
    expect(reserves()[0]).toBe(50);
    await wait(10);
    await act(0, resume("mara"));
    expect(left()).toEqual({ 0: 40, 1: 40, 2: 40 });
    await act(0, done("mara"));
    expect(reserves()[0]).toBe(40);
  });

  test("lets nobody resume whose time is up", async () => {
    const { ann, act, wait, timeouts } = await open(THREE, TIMED);
    await act(1, done("teo"));
    await act(2, done("ines"));
    await wait(80);
    await act(0, done("mara"));
    await wait(41);
    expect(timeouts()).toEqual([1, 0, 0]);
    expect(await ann.refusal("intent", ann.wish(resume("mara")))).toEqual({
      code: "not-now",
      message: "Your time for this turn is up.",
    });
  });

  test("stands still while the Horde's player chooses a card, through a pause too", async () => {
    const { players, act, given, wait, left, reserves } = await open(VERSUS, TIMED);
    await act(1, done("teo"));
    await wait(35);
    await given(...SHAPE_EXPOSED);
    expect(left()).toEqual({ 2: 90 });
    await wait(20);
    for (const player of players) await player.request("pause", { on: true });
    await wait(500);
    await players[0].request("pause", { on: false });
    await act(2, { type: "reveal" });
    await act(1, resume("teo"));
    expect([left(), reserves()]).toEqual([{ 0: 55, 1: 55 }, [55, 60, 60]]);
  });

  test("stands still in a pause for those who are done as well", async () => {
    const { players, act, wait, left } = await open(THREE, TIMED);
    await act(0, done("mara"));
    await wait(10);
    for (const player of players) await player.request("pause", { on: true });
    await wait(500);
    await players[0].request("pause", { on: false });
    await act(0, resume("mara"));
    expect(left()).toEqual({ 0: 80, 1: 80, 2: 80 });
  });

  test("starts afresh for a player who was done and inherits a survivor", async () => {
    const { players, act, wait, settle, left } = await open(THREE, TIMED);
    await act(0, done("mara"));
    await wait(80);
    await players[1].request("resign");
    await settle();
    expect(left()).toEqual({ 0: 90, 2: 10 });
  });

  test("is not restarted by asking for a bot and taking the seat back", async () => {
    const { ann, wait, left } = await open(THREE, TIMED);
    await wait(10);
    await ann.request("standIn", { seat: 0 });
    expect(left()).toEqual({ 1: 80, 2: 80 });
    await ann.request("takeSeatBack");
    expect(left()).toEqual({ 0: 80, 1: 80, 2: 80 });
  });

  test("resigns a queued player who has yet to play, and the team goes on", async () => {
    const { code, ann, act, wait, left } = await open(THREE, TIMED);
    await server.services.matches.change(code, (match) => ({
      match: changeMetadata(match, { unplayed: [0, 1, 2] }),
    }));
    await act(0, face("mara", "S"));
    await act(1, face("teo", "S"));
    await wait(30);
    expect([ann.view.status, horror.isOut(ann.table, 2), left()]).toEqual([
      "playing",
      true,
      { 0: 60, 1: 60 },
    ]);
  });

  test("gives a day to everyone at the daily pace", async () => {
    const { left } = await open(THREE, { clock: "day" });
    expect(Object.values(left())).toEqual(Array(3).fill(DAY_MS / SECOND_MS));
  });

  test("is started by `hurry` for that phase only, and holds those who resume", async () => {
    const { ann, players, act, wait, left, timeouts } = await open(THREE, {});
    await act(0, done("mara"));
    await ann.request("hurry");
    expect(left()).toEqual({ 1: 120, 2: 120 });
    expect(await players[1].refusal("hurry")).toMatchObject({ code: "not-now" });
    await wait(100);
    await act(0, resume("mara"));
    expect(left()).toEqual({ 0: 20, 1: 20, 2: 20 });
    await act(0, done("mara"));
    await wait(20);
    await ann.until(() => ann.table.round === 2);
    expect([timeouts(), left()]).toEqual([[0, 1, 1], {}]);
  });
});

test("an interruption neither withdraws nor repeats the notice of a turn", async () => {
  const { given, stored } = await open(VERSUS);
  const before = await stored();
  await given(...SHAPE_EXPOSED);
  const during = await stored();
  const told = (change, from) =>
    noticesOf(change, from, () => false, { calendar: 0, service: 0 })
      .filter(({ kind }) => kind !== "news")
      .map(({ player, kind }) => [from.seats.findIndex((seat) => seat.player === player), kind]);
  expect(told({ match: during, action: { events: SHAPE_EXPOSED } }, before)).toEqual([[2, "turn"]]);
  expect(told(play(during, 2, { type: "reveal" }), during)).toEqual([[2, "withdrawal"]]);
});

test("undo takes back your own last action, while nobody has acted since", async () => {
  const { ann, players, act } = await open(THREE);
  const bo = players[1];
  await act(0, face("mara", "S"));
  await act(1, face("teo", "S"));
  expect(await ann.refusal("undo", ann.wish())).toMatchObject({ code: "no-undo" });
  await bo.request("undo", bo.wish());
  expect([bo.table.models.mara.facing, bo.table.models.teo.facing]).toEqual(["S", "E"]);
  expect(await bo.refusal("undo", bo.wish())).toMatchObject({ code: "no-undo" });
});

test("an older intent is played if its preview holds, and only once", async () => {
  const { ann, act } = await open(THREE);
  const previewed = (intent) => ann.wish(horror.withPreview(ann.table, 0, intent));
  const [bare, blocked, free] = [
    ann.wish(step("mara", "N")),
    previewed(step("mara", "S")),
    previewed(step("mara", "N")),
  ];
  await act(1, step("teo", "W"));
  expect(await ann.refusal("intent", bare)).toMatchObject({ code: "stale" });
  expect(await ann.refusal("intent", blocked)).toMatchObject({ code: "against-rules" });
  expect([await ann.request("intent", free), await ann.request("intent", free)]).toEqual([
    { version: 3 },
    { version: 3 },
  ]);
});

describe("a plan", () => {
  const intent = step("mara", "N");

  test("reaches only teammates, and changes nothing", async () => {
    const { code, ann, players, settle } = await open(VERSUS);
    const watcher = await Visitor.join(server.origin, code, await newPlayer(server.origin, "Cy"));
    const heard = [...players, watcher].map(({ room }) => {
      const messages = [];
      room.onMessage("planned", (message) => messages.push(message));
      return messages;
    });
    const before = await settle();
    await ann.request("plan", { intent: { ...intent, note: "not part of an intent" } });
    await ann.request("plan", {});
    expect(await watcher.refusal("plan", { intent })).toMatchObject({ code: "not-seated" });
    expect(await settle()).toBe(before);
    expect(heard).toEqual([[], [{ seat: 0, intent }, { seat: 0 }], [], []]);
  });

  test("must be an intent, and not come too often", async () => {
    const { ann, wait } = await open(THREE);
    expect(await ann.refusal("plan", { intent: { type: "dance" } })).toMatchObject({ code: "malformed" });
    for (let sent = 0; sent < PLAYER_RATES.plan.most; sent++) await ann.request("plan", { intent });
    expect(await ann.refusal("plan", { intent })).toMatchObject({ code: "too-many" });
    await wait(PLAYER_RATES.plan.spanMs / SECOND_MS);
    await ann.request("plan", { intent });
  });
});
