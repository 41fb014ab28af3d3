import { EventEmitter, once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { offerAt } from "../../../client/games/horror/controls/menus.ts";
import { actorOf } from "../../../client/games/horror/controls/offer.ts";
import { isApproach } from "../../../client/games/horror/scene/wind-up.ts";
import { identityEpoch, knownIdentity } from "../../../client/net/identity.ts";
import { MatchSession } from "../../../client/net/match-session.ts";
import { PredictedMatch } from "../../../client/net/predicted-match.ts";
import { Teamwork } from "../../../client/net/teamwork.ts";
import { writeStorage } from "../../../client/platform/storage.ts";
import { until } from "../../../sdk/async.ts";
import { play } from "../../../server/match/model/playing.ts";
import { SERVER } from "../../../shared/engine/game.ts";
import { applyAll } from "../../../shared/engine/play.ts";
import { hive } from "../../../shared/games/hive/game.ts";
import { horror } from "../../../shared/games/horror/game.ts";
import { doorAt } from "../../../shared/games/horror/state/layout.ts";
import { GAMES } from "../../../shared/games/registry.ts";
import { FakeClock } from "../../support/clock.ts";
import { seededRandom } from "../../support/dice.ts";
import { gang } from "../../support/hive.ts";
import { MATCHES, nextMove } from "../../support/matches.ts";
import { startTestServer } from "../../support/server.ts";
import { done, face, step, THREE } from "../../support/shared-turn.ts";
import { startTcpProxy } from "../../support/tcp-proxy.ts";
import { startMatch } from "../../support/visitors.ts";

const SEED = Number(process.env.PREDICTION_SEED ?? 1);

const clock = new FakeClock();
const server = await startTestServer({ seed: "5e".repeat(32), clock });
const jitter = seededRandom(SEED);
const link = await startTcpProxy(server.origin, { delayMs: () => 1 + 6 * jitter() });
afterAll(async () => {
  await link.close();
  await server.stop();
});

// The little of a browser that a session needs. Only the page goes through the link.
const realFetch = fetch;
vi.stubGlobal("fetch", (url, init) => realFetch(new URL(url, link.url), init));
vi.stubGlobal("location", new URL(link.url));
vi.stubGlobal("document", new EventTarget());
const window = new EventTarget();
vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
// This server has no built client to compare with.
vi.stubEnv("MODE", "development");

/** A match with the page of the second seat open, or of the only one. `players` are sockets with no delay, one for that seat too. */
async function openMatch(game, { lineups, options }, settings?) {
  const { code, players } = await startMatch(server.origin, game.id, lineups, options, settings);
  // Nearly all that the Horde's player does needs dice, and so is not predicted.
  const seat = lineups[1]?.[0] === "horde" ? 0 : Math.min(1, players.length - 1);
  writeStorage("token", players[seat].player.token);
  await knownIdentity();
  const session = new MatchSession(code);
  const close = session.open();
  onTestFinished(close);
  onTestFinished(() => link.heal());
  const live = await until(() => session.match.value);
  const board = new PredictedMatch(game, live, game === horror ? isApproach : undefined);
  const stop = board.start();
  onTestFinished(stop);
  /** As a link to another page does. */
  function leave() {
    close();
    stop();
  }
  const changes = [];
  board.onChange((change) => changes.push(change));
  const stored = () => server.services.matches.use(code, async ({ current }) => current);

  /** Waits for every answer, and checks that the board is then the server's. */
  async function settle() {
    link.heal();
    await until(() => !board.isPending.value);
    const match = await stored();
    await until(() => {
      const view = session.view.value;
      const isCurrent =
        view.version === match.version && view.paused === (match.metadata.pausedAt !== undefined);
      return isCurrent && session.connection.room.value;
    });
    await Promise.all(players.map((player) => player.reach(match.version)));
    expect(board.table.value).toEqual(match.table);
    return match;
  }
  return { code, seat, players, session, live, board, changes, stored, settle, leave };
}

const closes = () => window.dispatchEvent(new Event("beforeunload", { cancelable: true }));

const eventsOf = (list) => list.flatMap(({ events }) => events);
const typesOf = (list) => eventsOf(list).map(({ type }) => type);

/** The events of `all` that are left when each of `some` has been taken from it once. */
function minus(all, some) {
  const keyOf = (event) => JSON.stringify(event);
  const keys = some.map(keyOf);
  return all.filter((event) => !(keys.includes(keyOf(event)) && keys.splice(keys.indexOf(keyOf(event)), 1)));
}

/** What a click near the survivor would send, if anything: mostly a walk, with or without a blow at its end. */
function anyWalk(table, seat, random) {
  const actor = actorOf(table, seat);
  const near = (at) => at - 2 + Math.floor(random() * 5);
  const offer = actor && offerAt(actor, { square: { x: near(actor.model.x), y: near(actor.model.y) } }, {});
  return offer?.refusal ? undefined : offer?.intent;
}

const DAILY = { lineups: [gang("Rats"), gang("Cogs")], options: { teams: 2, pace: "daily" } };
const SET_UPS = [
  ...GAMES.flatMap((game) => MATCHES[game.id].setUps.map((setUp) => [game.id, game, setUp])),
  [hive.id, hive, DAILY],
];

test.each(SET_UPS)(
  `in %s (set-up %$, seed ${SEED}), through a slow link that drops, the board ends as the server's and plays each event once`,
  async (_, game, setUp) => {
    const { code, seat, players, session, live, board, changes, settle } = await openMatch(game, setUp);
    const random = seededRandom(SEED);
    const submit = vi.spyOn(live, "submit");
    const seen = { predicted: 0, drops: 0 };

    /** Makes a few moves without waiting. Gives each, with the events that it showed at once. */
    function playAhead() {
      const shown = [];
      while (shown.length < 5 && random() < 0.85 && !board.awaited.value) {
        const [table, from] = [board.table.value, changes.length];
        let intent: unknown;
        if (board.undo.possible.value && random() < 0.15) {
          void board.undo.takeBack();
          if (changes.length === from) return [...shown, { events: [] }];
        } else if (game.seatsToAct(table).includes(seat)) {
          const walk = game === horror && random() < 0.4 ? anyWalk(table, seat, random) : undefined;
          intent = walk ?? nextMove({ ...game, seatsToAct: () => [seat] }, table, random).intent;
          // As the controls do. The same object is then submitted, which shows whether it was made.
          if (game.teammates(table, seat).length > 0)
            intent = game.withPreview?.(table, seat, intent) ?? intent;
          void board.send(intent);
        } else break;
        expect(game.result(board.table.value)).toBeUndefined();
        shown.push({ intent, events: eventsOf(changes.slice(from)) });
      }
      return shown;
    }

    /** Someone with a faster link acts on the table that the server has. It may be the same seat. */
    async function playElsewhere(table) {
      if (game.seatsToAct(table).length === 0)
        return server.services.matches.change(code, (match) => play(match, SERVER, game.midnight(table)));
      const move = nextMove(game, table, random);
      await players[move.seat].play(move.intent).catch((error) => expect(error.reason).toBeDefined());
    }

    for (let match = await settle(); !game.result(match.table); ) {
      const { table, version } = match;
      session.refusal.value = undefined;
      changes.length = 0;
      submit.mockClear();

      const shown = playAhead();
      const isDropped = shown.length > 0 && (seen.drops === 0 || random() < 0.08);
      // With its first move either still on the way, or stored and unanswered.
      if (isDropped && random() < 0.5) await players[seat].reach(version + 1);
      if (isDropped) link.drop();
      if (shown.length === 0 || random() < 0.25) await playElsewhere(table);
      match = await settle();

      for (const [index, { before, events, after }] of changes.entries()) {
        expect(before).toEqual(changes[index - 1]?.after ?? table);
        if (events.length > 0) expect(applyAll(game, before, events)).toEqual(after);
      }
      const { calls, settledResults } = submit.mock;
      const stored = calls.filter((_, index) => settledResults[index].value !== undefined).flat();
      const made = stored.length;
      const unmade = eventsOf(shown.filter(({ intent }) => !stored.includes(intent)));
      const happened = eventsOf(await server.store.matches.actions(code, version + 1));
      const played = minus(eventsOf(changes), unmade);
      if (made < shown.length) expect(session.refusal.value).toBeDefined();
      if (!session.refusal.value?.message.includes("differently"))
        expect(minus(played, happened)).toEqual([]);
      // A page that was away jumps, as does one whose move was judged after another that it had not seen.
      if (!isDropped && (setUp !== DAILY || made === 0)) expect(minus(happened, played)).toEqual([]);

      seen.predicted += eventsOf(shown).length;
      seen.drops += Number(isDropped);
    }
    expect(seen.predicted).toBeGreaterThan(0);
  },
);

describe("while the server has not answered", () => {
  const SOLO = { lineups: [["mara", "teo"]], options: { scenario: "holdOut" } };
  const turnTo = (facing) => ({ type: "turn", model: "mara", facing });
  const END_TURN = { type: "endTurn", model: "mara" };

  async function openHeld(setUp = SOLO, settings?) {
    const opened = await openMatch(horror, setUp, settings);
    await opened.settle();
    link.cut();
    return { ...opened, opening: opened.board.table.value };
  }

  test("moves show at once, and are then stored in order with nothing more to show", async () => {
    const { board, changes, session, settle } = await openHeld();
    for (const intent of [turnTo("E"), turnTo("S"), END_TURN]) expect(await board.send(intent)).toBeDefined();
    expect(board.table.value.turn.model).toBe("teo");
    expect(board.log.actions.value.length).toBeLessThan(2);
    expect((await settle()).version).toBe(4);
    expect(eventsOf(changes)).toEqual(eventsOf(board.log.actions.value.slice(1)));
    expect([changes.length, session.refusal.value]).toEqual([3, undefined]);
  });

  test("a draw is only awaited, and nothing can be queued behind it or taken back", async () => {
    const { board, changes, players, settle } = await openHeld({ lineups: [["mara", "teo"]] });
    link.heal();
    const random = seededRandom(1);
    const next = () => MATCHES.horror.player(board.table.value, 0, random);
    while (next().type !== "door") await players[0].play(next()).then(settle);
    const [door, { version }] = [next(), await settle()];
    changes.length = 0;

    link.cut();
    const outcome = board.send(door);
    expect([changes, board.awaited.value, board.undo.possible.value]).toEqual([[], door, false]);
    expect(await board.send(door)).toBeUndefined();
    expect((await settle()).version).toBe(version + 1);
    expect(eventsOf(changes)).toEqual(await outcome);
    expect(board.awaited.value).toBeUndefined();
  });

  test("a walk to an unexplored door shows its steps, and then only what the door adds", async () => {
    const { board, changes, opening, settle } = await openHeld({ lineups: [["mara", "teo"]] });
    const door = doorAt(opening, { x: 2, y: 0 }, "N");
    const offer = offerAt(actorOf(opening, 0), { square: door, door }, { turning: false });
    const outcome = board.send(offer.intent);
    expect(new Set(typesOf(changes))).toEqual(new Set(["stepped"]));
    expect([board.table.value.drawn, board.awaited.value]).toEqual([undefined, offer.intent]);
    expect((await settle()).table.drawn).toBeDefined();
    expect([changes.length, eventsOf(changes)]).toEqual([2, await outcome]);
  });

  test("each undo takes back one move at once, whether or not it has been sent", async () => {
    const { board, opening, settle } = await openHeld();
    await board.send(turnTo("E"));
    const turned = board.table.value;
    await board.send(turnTo("S"));
    await board.undo.takeBack();
    expect(board.table.value).toBe(turned);
    await board.undo.takeBack();
    expect([board.table.value, board.undo.possible.value]).toEqual([opening, false]);
    await board.send(turnTo("W"));
    const { table } = await settle();
    expect([table.models.mara.facing, table.turn.ap]).toEqual(["W", opening.turn.ap - 1]);
  });

  test("an undo of a move from before a reload waits for the server, and is asked for once", async () => {
    const { board, players, opening, settle } = await openHeld();
    for (const facing of ["E", "S"]) await players[0].play(turnTo(facing));
    await settle();
    await Promise.all([board.undo.takeBack(), board.undo.takeBack()]);
    expect((await settle()).table.turn.ap).toBe(opening.turn.ap - 1);
  });

  test("a move from another page takes back the moves of this one, and none of them is stored", async () => {
    const { board, changes, players, session, settle } = await openHeld();
    for (const facing of ["E", "S"]) await board.send(turnTo(facing));
    await players[0].play(turnTo("W"));
    expect((await settle()).version).toBe(2);
    expect(changes.map(({ events }) => events[0]?.facing)).toEqual(["E", "S", undefined, "W"]);
    expect(session.refusal.value.message).toBe(
      "Your seat was played from somewhere else, so your last 2 moves were not made.",
    );
  });

  test("a pause takes them back, and a move can be made again after it", async () => {
    const { board, opening, players, session, settle } = await openHeld();
    for (const facing of ["E", "S"]) await board.send(turnTo(facing));
    await players[0].request("pause", { on: true });
    expect((await settle()).table).toEqual(opening);
    expect(session.refusal.value.code).toBe("paused");
    await players[0].request("pause", { on: false });
    await settle();
    await board.send(turnTo("E"));
    expect((await settle()).version).toBe(2);
  });

  test("a timeout takes them back, and the end of a timed turn offers no undo", async () => {
    const settings = { clock: "turn", turnSeconds: 15, reserveSeconds: 0 };
    const { board, session, settle } = await openHeld(SOLO, settings);
    await board.send(turnTo("E"));
    expect(board.undo.possible.value).toBe(true);
    await board.send(END_TURN);
    expect(board.undo.possible.value).toBe(false);
    await clock.advanceBy(16_000);
    expect((await settle()).version).toBe(2);
    expect(session.refusal.value.message).toBe("Your time ran out, so your last 2 moves were not made.");
  });

  test("a lost connection loses no move and repeats none, and none is shown until it is back", async () => {
    const { board, changes, session, settle } = await openHeld();
    for (const facing of ["E", "S"]) await board.send(turnTo(facing));
    link.drop();
    await until(() => !session.connection.room.value);
    void board.send(END_TURN);
    expect(typesOf(changes)).toEqual(["turned", "turned"]);
    expect((await settle()).version).toBe(4);
    expect(changes).toHaveLength(3);
  });

  test("the page asks before it is closed", async () => {
    const { board, settle } = await openHeld();
    await board.send(turnTo("E"));
    expect(closes()).toBe(false);
    await settle();
    expect(closes()).toBe(true);
  });

  test("leaving for another page still sends them, on a new socket if need be, and then disconnects", async () => {
    const { board, session, stored, leave } = await openHeld();
    for (const intent of [turnTo("E"), turnTo("S"), END_TURN]) await board.send(intent);
    leave();
    expect(closes()).toBe(false);
    link.drop();
    link.heal();
    await until(() => !board.isPending.value && !session.connection.room.value);
    expect([(await stored()).version, closes()]).toEqual([4, true]);
  });

  test("a page that has been left gives them up once the browser is another player's", async () => {
    const { board, session, leave } = await openHeld();
    const close = vi.spyOn(session.connection, "close");
    await board.send(turnTo("E"));
    leave();
    await setImmediate();
    expect(close).not.toHaveBeenCalled();
    identityEpoch.value++;
    link.drop();
    await expect.poll(closes).toBe(true);
    expect(close).toHaveBeenCalled();
  });

  test("a different outcome replaces the one that was shown, and drops the moves behind it", async () => {
    const { live, session, settle } = await openHeld();
    const resolve = (play, seat) => horror.resolve(play, seat, turnTo("W"));
    const mistaken = new PredictedMatch({ ...horror, resolve }, live);
    const facings = [];
    mistaken.onChange(({ events }) => facings.push(events[0]?.facing));
    await mistaken.send(turnTo("E"));
    await mistaken.undo.takeBack();
    link.heal();
    await until(() => !mistaken.isPending.value);
    expect(mistaken.table.value).toEqual((await settle()).table);
    expect(facings).toEqual(["W", undefined, "E"]);
    expect(session.refusal.value.message).toBe(
      "The table changed, so your move turned out differently and your last move was not made.",
    );
  });

  test("at the daily pace, a move that crosses another team's stands, and each is played once", async () => {
    const { board, changes, players, session, settle } = await openMatch(hive, DAILY);
    const moveOf = (seat) => MATCHES.hive.player(board.table.value, seat, () => 0);
    while (board.table.value.day === 0) {
      const [seat] = hive.seatsToAct(board.table.value);
      await players[seat].play(moveOf(seat)).then(settle);
    }
    changes.length = 0;

    link.cut();
    const mine = await board.send(moveOf(1));
    await players[0].play({ type: "pass" });
    await settle();
    expect(changes.map(({ events }) => events)).toEqual([mine, [{ type: "passed", team: 0 }]]);
    expect(session.refusal.value).toBeUndefined();
  });
});

describe("beside teammates who act at the same time", () => {
  const WEST = step("teo", "W");
  const modelsOf = (changes) => changes.map(({ events }) => events[0]?.model);

  /** The page plays Teo, who stands east of the free square between Mara and Ines. */
  async function openTeam() {
    const opened = await openMatch(horror, { lineups: THREE, options: { scenario: "nightfall" } });
    await opened.settle();
    async function act(seat, intent) {
      await opened.players[seat].reach((await opened.stored()).version);
      await opened.players[seat].play(intent);
    }
    return { ...opened, act };
  }

  test("queued moves outlast their actions, and each is shown once", async () => {
    const { board, changes, session, act, settle } = await openTeam();
    link.cut();
    for (const intent of [face("teo", "S"), step("teo", "S"), done("teo")]) await board.send(intent);
    await act(0, step("mara", "N"));
    await act(2, step("ines", "S"));
    expect((await settle()).version).toBe(6);
    expect(modelsOf(changes)).toEqual(["teo", "teo", "teo", "mara", "ines"]);
    expect(session.refusal.value).toBeUndefined();
  });

  test("the board follows them while a move is unanswered", async () => {
    const { board, live, act, settle } = await openTeam();
    const submit = live.submit.bind(live);
    const gate = new EventEmitter();
    vi.spyOn(live, "submit").mockImplementationOnce((intent) =>
      once(gate, "open").then(() => submit(intent)),
    );
    await board.send(face("teo", "S"));
    await board.undo.takeBack();
    await board.send(face("teo", "N"));
    await act(0, step("mara", "N"));
    await until(() => board.table.value.models.mara.y === 0);
    expect([board.isPending.value, board.table.value.models.teo.facing]).toEqual([true, "N"]);
    gate.emit("open");
    expect((await settle()).table.phase.teo.ap).toBe(5);
  });

  test("only the move that one of them spoils is dropped, with the reason", async () => {
    const { board, session, act, settle } = await openTeam();
    link.cut();
    for (const intent of [face("teo", "W"), WEST]) await board.send(intent);
    await act(0, step("mara", "S"));
    expect((await settle()).table.models.teo).toMatchObject({ x: 3, facing: "W" });
    const { message } = horror.check(board.table.value, 1, WEST);
    expect(session.refusal.value.message).toBe(
      `Player 0 acted first, so your last move was not made. ${message}`,
    );
  });

  test("being done, which their action makes the end of the phase, shows the Horde's turn", async () => {
    const { board, changes, session, act, settle } = await openTeam();
    await act(2, done("ines"));
    await settle();
    link.cut();
    await board.send(done("teo"));
    await act(0, done("mara"));
    await settle();
    expect(typesOf(changes)).toContain("roundStarted");
    expect(session.refusal.value).toBeUndefined();
  });

  async function openPlans() {
    const opened = await openTeam();
    const team = new Teamwork(horror, opened.session, opened.board.table);
    onTestFinished(team.start());
    async function plan(intent) {
      await opened.players[0].request("plan", { intent });
      await until(() => team.plans.value.has(0));
    }
    return { ...opened, team, plan };
  }

  test("a teammate's plan shows while it is legal, until they act or leave or the round ends", async () => {
    const { board, players, team, plan, act, settle } = await openPlans();
    await plan(step("mara", "S"));
    expect([...team.plans.value]).toEqual([[0, step("mara", "S")]]);
    await board.send(WEST);
    expect(team.plans.value.size).toBe(0);
    await settle();

    await plan(face("mara", "W"));
    await act(0, face("mara", "E"));
    await settle();
    expect(team.plans.value.size).toBe(0);

    await act(0, done("mara"));
    await settle();
    await players[0].request("plan", { intent: face("mara", "W") });
    for (const [seat, model] of [
      [1, "teo"],
      [2, "ines"],
    ])
      await act(seat, done(model));
    expect([(await settle()).table.round, team.plans.value.size]).toEqual([2, 0]);

    await plan(face("mara", "W"));
    await players.shift().leave();
    await until(() => team.plans.value.size === 0);
  });

  test("a bot's orders are sent again on joining, as they may have changed meanwhile", async () => {
    const { players, team, settle } = await openPlans();
    await players[2].request("standIn", { seat: 2 });
    await team.orderBot(2, { order: "hold" });
    expect(team.orders.value).toEqual({ 2: { order: "hold" } });
    link.cut();
    await players[0].request("orderBot", { seat: 2, order: "scout" });
    await settle();
    await until(() => team.orders.value[2]?.order === "scout");
  });

  test("of plans that are made quickly, teammates get the first and the last", async () => {
    const { players, team } = await openPlans();
    const heard = [];
    players[0].room.onMessage("planned", ({ intent }) => heard.push(intent?.facing));
    for (const facing of ["N", "S", "NE", "W"]) team.sharePlan(face("teo", facing));
    await expect.poll(() => [...heard]).toEqual(["N", "W"]);
  });
});
