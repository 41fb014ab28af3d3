import { afterEach, expect, test, vi } from "vitest";
import { ReplayPlayer } from "../../../../client/features/replay/player.ts";
import { readReplay } from "../../../../shared/engine/replay/read.ts";
import { GAMES } from "../../../../shared/games/registry.ts";
import { LOG_PAGE } from "../../../../shared/protocol/match.ts";
import { fixture } from "../../../shared/engine/replay/recordings.ts";

const { game, replay } = readReplay(fixture("v1-horror"), GAMES);
const LAST = replay.actions.length;

afterEach(() => vi.useRealTimers());

test.each([
  [Number.NaN, 1],
  [-3, 1],
  [7.2, 7],
  [1e9, LAST],
])("a link to moment %d opens at %d", (asked, shown) => {
  expect(new ReplayPlayer(game, replay, asked).moment.value).toBe(shown);
});

test("only one step forwards is animated", () => {
  const player = new ReplayPlayer(game, replay);
  const heard = [];
  player.onChange(({ events }) => heard.push(events));
  for (const by of [-1, 1, 5, -1]) player.step(by);
  expect(heard).toEqual([replay.actions[1].events, [], []]);
});

test("an undo shows the table from before what it took back", () => {
  const { version } = replay.actions.find(({ undo }) => undo);
  const tableAt = (moment) => new ReplayPlayer(game, replay, moment).table.value;
  expect(tableAt(version)).toEqual(tableAt(version - 2));
  expect(tableAt(version)).not.toEqual(tableAt(version - 1));
});

test("it plays to the end and stops, starts again from there, and stays where it is paused", () => {
  vi.useFakeTimers();
  const player = new ReplayPlayer(game, replay);
  player.play();
  vi.runAllTimers();
  expect([player.moment.value, player.playing.value]).toEqual([LAST, false]);
  player.toggle();
  vi.advanceTimersToNextTimer();
  player.toggle();
  vi.runAllTimers();
  expect([player.moment.value, player.playing.value]).toEqual([2, false]);
});

test("the log ends at the moment on show, and grows backwards a page at a time", async () => {
  const { log } = new ReplayPlayer(game, replay, LOG_PAGE + 5);
  expect(log.actions.value).toEqual(replay.actions.slice(5, LOG_PAGE + 5));
  await log.loadOlder();
  expect([log.actions.value.length, log.hasOlder.value]).toEqual([LOG_PAGE + 5, false]);
});
