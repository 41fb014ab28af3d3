import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { PacedMatch } from "../../../../client/features/match/paced-match.ts";
import { ChangeNotifier } from "../../../../client/platform/change-notifier.ts";
import { preferences } from "../../../../client/ui/preferences.ts";
import { MAX_LAG_MS } from "../../../../shared/engine/animation.ts";
import { times } from "../../../../shared/util/collections.ts";

const [ME, BOT, PERSON, ANOTHER] = [0, 1, 2, 3];
const page = { hidden: false };

/** Each action takes a second to show, and names the seat that is next. */
const game = {
  seatsToAct: ({ next }) => [next].flat(),
  isOut: () => false,
  clips: (events) => events.map(() => ({ duration: 1000 })),
};

beforeEach(() => {
  vi.useFakeTimers();
  page.hidden = false;
  vi.stubGlobal("document", page);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  preferences.speed.value = 1;
});

function watch({ mySeat } = { mySeat: ME }) {
  const [table, actions, changes] = [signal({ version: 0, next: BOT }), signal([]), new ChangeNotifier()];
  const match = new PacedMatch(game, {
    table,
    seats: signal([{}, { bot: "normal" }, {}, {}]),
    mySeat: signal(mySeat),
    log: { actions },
    onChange: changes.subscribe,
    send: async () => [],
  });
  const skipped = [];
  match.onChange(({ isSkipped }) => skipped.push(isSkipped));
  match.start();
  function arrive(...nextSeats) {
    for (const next of nextSeats) {
      const [events, after] = [[{}], { version: table.value.version + 1, next }];
      actions.value = [...actions.value, { events }];
      changes.notify({ before: table.value, events, after }, () => (table.value = after));
    }
  }
  return { match, arrive, skipped, shown: () => match.table.value.version };
}

test.each([1, 2])("actions that arrive together are shown in turn, with their log, at speed %i", (speed) => {
  preferences.speed.value = speed;
  const { match, arrive, shown } = watch();
  arrive(BOT, BOT, ME);
  for (const version of [1, 2, 3]) {
    vi.advanceTimersByTime(1000 / speed - 1);
    expect([shown(), match.log.actions.value.length, match.canSkip.value]).toEqual([
      version,
      version,
      version < 3,
    ]);
    vi.advanceTimersByTime(1);
  }
});

test("nothing waits while the table awaits this player, or in a hidden tab", () => {
  const { arrive, shown } = watch();
  arrive(ME, ME, BOT);
  expect(shown()).toBe(3);
  page.hidden = true;
  arrive(BOT, BOT);
  expect(shown()).toBe(5);
});

test("no action waits for longer than a turn's clock allows", () => {
  const { arrive, shown } = watch();
  arrive(...times(100, () => BOT));
  vi.advanceTimersByTime(MAX_LAG_MS);
  expect(shown()).toBe(100);
});

test.each([ME, PERSON])("one skip covers the bots' actions that are yet to come, up to seat %i", (last) => {
  const { match, arrive, skipped, shown } = watch();
  arrive(BOT, BOT);
  for (const _ of ["once", "twice"]) match.skip();
  expect([shown(), match.canSkip.value]).toEqual([2, false]);
  arrive(BOT, last, BOT);
  expect(skipped).toEqual([false, true, true, true, false]);
});

test("a spectator skips only to the present", () => {
  const { match, arrive, skipped } = watch({ mySeat: undefined });
  arrive(BOT, BOT);
  match.skip();
  arrive(BOT);
  expect(skipped).toEqual([false, true, false]);
});

test("people who act together are shown at once, and the bots that wait for them cannot be skipped", () => {
  const { match, arrive, shown } = watch();
  arrive(...times(4, () => [BOT, PERSON, ANOTHER]));
  expect([shown(), match.canSkip.value]).toEqual([4, false]);
});

test("a player who acts out of turn, as to resume, is first shown all that was waiting", () => {
  const { match, arrive, shown } = watch();
  arrive(BOT, BOT, BOT);
  expect(shown()).toBe(1);
  void match.send({});
  expect(shown()).toBe(3);
});
