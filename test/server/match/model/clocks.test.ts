import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { diceOf } from "../../../../server/match/model/match.ts";
import { DAY_MS, MINUTE_MS } from "../../../../server/platform/time/spans.ts";
import { hive } from "../../../../shared/games/hive/game.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { FakeClock } from "../../../support/clock.ts";
import { gang } from "../../../support/hive.ts";
import { startTestServer } from "../../../support/server.ts";
import { newPlayer, startMatch, Visitor } from "../../../support/visitors.ts";

const TIMED = { clock: "turn", turnSeconds: 30, reserveSeconds: 60 };
const end = (model) => ({ type: "endTurn", model });

describe("at a table", () => {
  let clock: FakeClock;
  let server: Awaited<ReturnType<typeof startTestServer>>;
  beforeEach(async () => {
    clock = new FakeClock();
    server = await startTestServer({ clock });
  });
  afterEach(() => server.stop());

  async function coop(settings = TIMED, lineups = [["mara"], ["teo"]]) {
    const { code, players } = await startMatch(server.origin, "horror", lineups, {}, settings);
    return { code, ann: players[0], bo: players[1] };
  }

  /** Lets the running turn run out, as `visitor` sees it. */
  async function runOut(visitor) {
    const { version, clock: turn } = visitor.view;
    await clock.advanceTo(turn.runsOutAt);
    await visitor.until(
      () => visitor.view.version > version && visitor.view.clock?.runsOutAt !== turn.runsOutAt,
    );
  }

  /** Ann misses two turns while Bo plays on. */
  async function annWalksAway(bo) {
    for (let missed = 0; missed < 2; missed++) {
      expect(await bo.refusal("drop", { seat: 0 })).toMatchObject({ code: "not-now" });
      await runOut(bo);
      await bo.play(end("teo"));
    }
  }

  async function volunteer(code) {
    const cy = await Visitor.join(server.origin, code, await newPlayer(server.origin, "Cy"));
    await cy.request("volunteer", { on: true });
    return cy;
  }

  test("only time beyond the turn's own comes out of the reserve, and acting does not restart the turn", async () => {
    const { ann } = await coop();
    const timed = ann.view.clock;
    const anns = { seat: 0, reserveFrom: clock.now() + 30_000, runsOutAt: clock.now() + 90_000 };
    expect(timed).toEqual({ ...anns, seats: [anns] });
    await clock.advanceBy(50_000);
    await ann.play({ type: "turn", model: "mara", facing: "S" });
    await ann.request("undo", ann.wish());
    expect(ann.view.clock).toEqual(timed);
    await ann.play(end("mara"));
    expect(ann.view.seats.map(({ reserve }) => reserve)).toEqual([40_000, 60_000]);
    expect(ann.view.undoSeat).toBeUndefined();
  });

  test("a timeout lays a drawn tile and ends the turn, and counts once", async () => {
    const { ann } = await coop();
    await ann.play({ type: "step", model: "mara", way: "N" });
    await ann.play({ type: "door", model: "mara", side: "N", action: "open" });
    await runOut(ann);
    expect(ann.table).toMatchObject({ tiles: [{}, {}], turn: { model: "teo" } });
    expect(ann.view.seats[0]).toMatchObject({ timeouts: 1, reserve: 0 });
  });

  test("to act is to be back", async () => {
    const { ann, bo } = await coop();
    await annWalksAway(bo);
    await ann.reach(bo.view.version);
    await ann.play({ type: "turn", model: "mara", facing: "S" });
    expect(await bo.refusal("drop", { seat: 0 })).toMatchObject({ code: "not-now" });
  });

  test("after two timeouts a teammate can take the survivors, and play on", async () => {
    const { bo } = await coop();
    await annWalksAway(bo);
    await bo.request("drop", { seat: 0 });
    await bo.play(end("mara"));
    expect(bo.table.survivors.map(({ seat }) => seat)).toEqual([1, 1]);
  });

  test("a player who was dropped is sent that, and has no say in the match any more", async () => {
    const { ann, bo } = await coop();
    await annWalksAway(bo);
    await bo.request("drop", { seat: 0 });
    await ann.reach(bo.view.version);
    expect(ann.table.resignations).toEqual([{ seat: 0, escaped: 0 }]);
    const takeOver = ann.wish({ type: "takeOver", model: "teo" });
    expect(await ann.refusal("intent", takeOver)).toMatchObject({ code: "against-rules", rule: 1 });
    for (const request of ["hurry", "drop", "standIn"]) {
      const payload = request === "hurry" ? {} : { seat: 1 };
      expect(await ann.refusal(request, payload), request).toMatchObject({ code: "not-seated" });
    }
  });

  test("or a spectator who asks can be given the seat, with the dice unchanged", async () => {
    const { code, ann, bo } = await coop();
    const nextRoll = async () => diceOf(await server.store.matches.load(code)).roll(200);
    const cy = await volunteer(code);
    const give = { seat: 0, player: cy.player.id };
    expect(await bo.refusal("giveSeat", give)).toMatchObject({ code: "not-now" });
    await annWalksAway(bo);
    const roll = await nextRoll();
    await bo.request("giveSeat", give);
    expect(await nextRoll()).toBe(roll);

    await cy.reach(bo.view.version);
    expect(await ann.refusal("intent", ann.wish(end("mara")))).toMatchObject({ code: "not-seated" });
    await cy.play(end("mara"));
    expect(cy.view.host).toBe(bo.player.id);
  });

  test("a latecomer who asks gets a spare survivor and a seat, with the dice unchanged", async () => {
    const { code, ann, bo } = await coop({}, [["mara", "ines"], ["teo"]]);
    const rolls = async () =>
      diceOf(await server.store.matches.load(code)).shuffle("any", [1, 2, 3, 4, 5, 6, 7, 8]);
    const before = await rolls();
    const cy = await volunteer(code);
    const player = cy.player.id;
    expect(await bo.refusal("giveSpare", { spare: "teo", player })).toMatchObject({ code: "not-now" });
    expect(await ann.refusal("giveSpare", { spare: "ines", player: bo.player.id })).toMatchObject({
      code: "not-now",
    });
    await ann.request("giveSpare", { spare: "ines", player });
    await cy.reach((await ann.play(end("mara"))).version);
    await cy.play(end("ines"));
    expect(cy.view).toMatchObject({ spectators: 0, table: { seats: 3 } });
    expect(await rolls()).toEqual(before);
  });

  test("no client can send what only the server may", async () => {
    const { ann } = await coop({});
    const handOver = { type: "handOver", model: "teo", seat: 0 };
    expect(await ann.refusal("intent", ann.wish(handOver))).toMatchObject({ code: "malformed" });
  });

  test("a resigning player's survivors go to a teammate, and the last to resign gives the match up", async () => {
    const { ann, bo } = await coop({});
    await ann.request("resign");
    expect(horror.seatsToAct(ann.table)).toEqual([1]);
    await bo.request("resign");
    expect(horror.result(bo.table)).toEqual({
      winners: [],
      summary: "The Horde wins. The survivors give up.",
    });
  });

  test("once everyone has wandered off, the clock waits", async () => {
    const { code } = await coop();
    await clock.advanceBy(DAY_MS);
    expect(await server.store.matches.load(code)).toMatchObject({ version: 5, deadlines: {} });
  });

  test("a pause needs everyone, stops the clock and the play, and ends at anyone's word", async () => {
    const { ann, bo } = await coop();
    const { runsOutAt } = ann.view.clock;
    await ann.request("pause", { on: true });
    expect(ann.view.paused).toBe(false);
    await bo.request("pause", { on: true });
    await clock.advanceBy(DAY_MS);
    expect(await ann.refusal("intent", ann.wish(end("mara")))).toMatchObject({ code: "paused" });

    await bo.request("pause", { on: false });
    expect(bo.view).toMatchObject({ paused: false, version: 1, clock: { runsOutAt: runsOutAt + DAY_MS } });
    expect(bo.view.seats.map(({ wantsPause }) => wantsPause)).toEqual([false, false]);
  });

  test("in a pause the clock is read as it stood, by those who come later too", async () => {
    const { code, ann, bo } = await coop();
    const left = ({ view }) => view.clock.runsOutAt - view.clocksStoppedAt;
    await clock.advanceBy(10_000);
    for (const player of [ann, bo]) await player.request("pause", { on: true });
    await clock.advanceBy(DAY_MS);
    expect([bo, await Visitor.join(server.origin, code)].map(left)).toEqual([80_000, 80_000]);

    await ann.request("resign");
    expect([ann.view.clock.seat, left(ann)]).toEqual([1, 90_000]);
    await bo.request("pause", { on: false });
    expect(bo.view.clocksStoppedAt).toBeUndefined();
    expect(bo.view.clock.runsOutAt).toBe(clock.now() + 90_000);
  });

  test("with no clock, nothing runs out until another player asks, and then only that turn", async () => {
    const { ann, bo } = await coop({});
    await clock.advanceBy(DAY_MS);
    expect(await ann.refusal("hurry")).toMatchObject({ code: "not-now" });
    await bo.request("hurry");
    expect(bo.view).toMatchObject({ version: 1, clock: { seat: 0, runsOutAt: clock.now() + 2 * MINUTE_MS } });
    await runOut(bo);
    expect(bo.view.seats[0].timeouts).toBe(1);
    expect(bo.view.clock).toBeUndefined();
  });

  test("a Hinterhive team is deployed, then passes, and can then be dropped", async () => {
    const { players } = await startMatch(server.origin, "hive", [gang("Rats"), gang("Cogs")], {}, TIMED);
    const [absent, present] = players[0].table.order;
    const player = players[present];
    await runOut(player);
    await player.play(hive.legalIntents(player.table, present)[0]);
    await runOut(player);
    expect(player.table.teams[absent].passed).toBe(true);
    await player.request("drop", { seat: absent });
    expect(hive.result(player.table).winners).toEqual([present]);
    expect(player.view.clock).toBeUndefined();
  });

  test("at the daily pace, a team has a day to deploy, and after that only midnight counts", async () => {
    const {
      players: [ann],
    } = await startMatch(server.origin, "hive", [gang("Rats"), gang("Cogs")], { pace: "daily" });
    expect(ann.view.clock.runsOutAt).toBe(clock.now() + DAY_MS);
    await runOut(ann);
    await runOut(ann);
    expect(ann.view).toMatchObject({ table: { day: 1 }, midnight: expect.any(Number) });
    expect(ann.view.clock).toBeUndefined();
  });
});
