import { expect, test } from "vitest";
import { resign, timeOut } from "../../../../server/match/model/absence.ts";
import { playForBot } from "../../../../server/match/model/bots.ts";
import { kick } from "../../../../server/match/model/host-actions.ts";
import { applyAction, changeMetadata, publicAction, statusOf } from "../../../../server/match/model/match.ts";
import { playIntent, undo } from "../../../../server/match/model/playing.ts";
import { bringLineup, createMatch, sit } from "../../../../server/match/model/seating.ts";
import { startMatch } from "../../../../server/match/model/starting.ts";
import { isAtLimit } from "../../../../server/match/model/usage.ts";
import { readSnapshot, writeSnapshot } from "../../../../server/match/store/snapshots.ts";
import { PLAY_LIMITS } from "../../../../server/platform/limits/values.ts";
import { writeReplay } from "../../../../shared/engine/replay/file.ts";
import { MAX_REPLAY_BYTES } from "../../../../shared/engine/replay/read.ts";
import { hive } from "../../../../shared/games/hive/game.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { times } from "../../../../shared/util/collections.ts";
import { gang } from "../../../support/hive.ts";
import { TURN } from "../../../support/stock.ts";

function started(game, lineups, options) {
  let { match } = createMatch(game, { code: "BCDFGHJK", host: "p0", seed: "seed", options });
  for (const [seat, lineup] of lineups.entries()) {
    match = sit(match, { id: `p${seat}`, name: `Player ${seat}` }, `salt${seat}`).match;
    match = bringLineup(match, `p${seat}`, lineup).match;
  }
  return startMatch(match, "p0").match;
}

const mover = ({ game, table }) => game.seatsToAct(table)[0];
const act = (match, intent, seat = mover(match)) =>
  playIntent(match, seat, { id: "id", version: match.version, intent }).match;
const takeBack = (match) => undo(match, match.undo.seat, { id: "id", version: match.version }).match;
const pass = (match) => act(match, match.game.timeout(match.table));
const repeat = (match, count, step) => times(count, Number).reduce(step, match);
const dither = (match, count, intent) => repeat(match, count, (each) => takeBack(act(each, intent)));
const duel = (options) => started(hive, [gang("A"), gang("B")], { teams: 2, ...options });

test("a turn has 250 undos, which a snapshot remembers, and the next turn has its own", () => {
  const spent = act(dither(started(horror, [["mara", "teo"]]), PLAY_LIMITS.undosInTurn, TURN), TURN);
  const reopened = { ...spent, usage: undefined, ...readSnapshot(writeSnapshot(spent), spent.table.content) };
  for (const match of [spent, reopened])
    expect(() => takeBack(match)).toThrow("You have taken back 250 actions in this turn, which is the most.");

  const next = pass(spent);
  expect(dither(next, PLAY_LIMITS.undosInTurn, { ...TURN, model: "teo" }).table).toEqual(next.table);
});

test("going forward into the next turn and back does not renew the undos", () => {
  const thereAndBack = (match) => takeBack(takeBack(act(pass(match), { ...TURN, model: "teo" })));
  const spent = repeat(started(horror, [["mara", "teo"]]), PLAY_LIMITS.undosInTurn, thereAndBack);
  expect(() => thereAndBack(spent)).toThrow("250 actions in this turn");
});

test("undos are counted where all seats act at once, each seat's apart", () => {
  const daily = pass(pass(duel({ pace: "daily" })));
  const spent = dither(daily, PLAY_LIMITS.undosInTurn, { type: "pass" });
  expect(() => takeBack(act(spent, { type: "pass" }, mover(spent)))).toThrow("250 actions");
  expect(takeBack(act(spent, { type: "pass" }, 1 - mover(spent))).table).toEqual(daily.table);
});

test("an action on a full undo stack is final", () => {
  const match = started(horror, [["mara", "teo"]]);
  const withStack = (depth) => ({ ...match, undo: { seat: 0, tables: times(depth, () => match.table) } });
  expect(act(withStack(PLAY_LIMITS.undoDepth - 1), TURN).undo.tables).toHaveLength(PLAY_LIMITS.undoDepth);
  expect(act(withStack(PLAY_LIMITS.undoDepth), TURN).undo).toBeUndefined();
});

test("a seat that uses up its actions can only lose by it, and the other seat plays on", () => {
  let match = pass(pass(duel({ dayLimit: 0, quake: false })));
  const staller = mover(match);
  while (!isAtLimit(match, staller)) {
    const isStalling =
      mover(match) === staller && match.usage.bySeat[staller].actions < PLAY_LIMITS.actionsOfSeat - 100;
    // The day's last pass cannot be undone.
    match = pass(isStalling && pass(match).undo ? dither(match, 40, { type: "pass" }) : match);
  }
  expect(match.usage.bySeat[staller].actions).toBe(PLAY_LIMITS.actionsOfSeat);
  while (mover(match) !== staller) match = pass(match);
  expect(() => pass(match)).toThrow("as many moves as one player may make in a match. You can still resign.");

  const ends = [
    resign(match, `p${staller}`).match,
    act(match, { type: "resign" }),
    timeOut(match, staller).match,
    playForBot(match, staller, { type: "pass" }).match,
  ];
  for (const ended of ends) {
    expect(statusOf(ended)).toBe("over");
    expect(hive.result(ended.table).winners).toEqual([1 - staller]);
  }
});

test.each([100, 20_000])(
  "eight seats at their limits fit a replay file, with events of %i bytes",
  (bytes) => {
    let match = started(
      hive,
      times(8, (seat) => gang(`Gang ${seat}`)),
      { teams: 8 },
    );
    const events = [{ type: "padding", text: "é".repeat(bytes / 2) }];
    const actions = [];
    for (const seat of match.seats.keys()) {
      while (!isAtLimit(match, seat)) {
        const action = { version: match.version + 1, kind: "timeout", seat, events, rolls: 0 };
        actions.push(publicAction(action));
        match = applyAction(match, action, match.table);
      }
    }
    const file = writeReplay({ code: match.code, game: "hive", content: match.table.content, actions });
    expect(Buffer.byteLength(file)).toBeGreaterThan(MAX_REPLAY_BYTES * 0.8);
    expect(Buffer.byteLength(file)).toBeLessThan(MAX_REPLAY_BYTES * 0.9);
  },
);

test("a table remembers only the latest players that its host has removed", () => {
  const barred = times(PLAY_LIMITS.barredPlayers, (index) => `guest${index}`);
  const { match } = kick(changeMetadata(duel(), { barred }), "p0", "latest", true);
  expect(match.metadata.barred).toEqual([...barred.slice(1), "latest"]);
});
