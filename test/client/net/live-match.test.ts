import { signal } from "@preact/signals";
import { describe, expect, test, vi } from "vitest";
import { LiveMatch } from "../../../client/net/live-match.ts";
import { MatchLog } from "../../../client/net/match-log.ts";
import type { Action } from "../../../shared/protocol/match.ts";

const PAGE = 3;

const action = (version: number): Action => ({ version, events: [{ type: `event ${version}` }] });
const tableAt = (version: number) => ({ content: {}, version });

/** A log whose room holds every action, and sends them three to a page. */
function newLog(): MatchLog {
  return new MatchLog(async (before) =>
    Array.from({ length: before - 1 }, (_, at) => action(at + 1)).slice(-PAGE),
  );
}

const versions = (log: MatchLog) => log.actions.value.map(({ version }) => version);

describe("the log", () => {
  test("starts with the last page, and reads back to the first action", async () => {
    const log = newLog();
    await log.showUpTo(5);
    expect([versions(log), log.hasOlder.value]).toEqual([[3, 4, 5], true]);
    await log.loadOlder();
    expect([versions(log), log.hasOlder.value]).toEqual([[1, 2, 3, 4, 5], false]);
  });

  test("never shows a gap, however much was missed", async () => {
    const log = newLog();
    await log.showUpTo(2);
    await log.showUpTo(8);
    expect(versions(log)).toEqual([6, 7, 8]);
    await log.loadOlder();
    expect(versions(log)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  });

  test("does not change for a page that failed, so that nobody asks again in a loop", async () => {
    const log = new MatchLog(async () => []);
    log.add(action(5));
    await log.showUpTo(5);
    const shown = log.actions.value;
    await log.loadOlder();
    expect(log.actions.value).toBe(shown);
  });

  test("says that a page failed, until one comes", async () => {
    const pages = [[], [], [action(1), action(2)]];
    const log = new MatchLog(async () => pages.shift());
    const failures = [];
    for (const version of [0, 2, 2]) {
      await log.showUpTo(version);
      failures.push(log.hasFailed.value);
    }
    expect(failures).toEqual([false, true, false]);
  });

  test("asks again for a last page that failed, and is not failed meanwhile", async () => {
    const pages = [[], [action(1), action(2)]];
    const log = new MatchLog(async () => pages.shift());
    await log.showUpTo(2);
    const asked = log.loadOlder();
    expect(log.hasFailed.value).toBe(false);
    await asked;
    expect(versions(log)).toEqual([1, 2]);
  });

  test.each([
    ["last", (log) => log.showUpTo(9), []],
    ["older", (log) => log.loadOlder(), [action(5), action(6)]],
  ])("ignores the %s page if a restore overtook it", async (_, ask, page) => {
    let answer: (page: Action[]) => void;
    const log = new MatchLog(() => new Promise((resolve) => (answer = resolve)));
    log.add(action(7));
    await log.showUpTo(7);
    const asked = ask(log);
    log.forgetFrom(3);
    for (const version of [1, 2]) log.add(action(version));
    await log.showUpTo(2);
    answer(page);
    await asked;
    expect([versions(log), log.eventsBetween(4, 6)]).toEqual([[1, 2], []]);
  });

  test("keeps an action that overtook a page", async () => {
    const log = newLog();
    const page = log.showUpTo(2);
    log.add(action(3));
    await Promise.all([log.showUpTo(3), page]);
    expect(versions(log)).toEqual([1, 2, 3]);
  });
});

describe("a match", () => {
  /** At version 1, in a room that answers every intent with `answer`. */
  function newMatch(answer?: number) {
    const log = newLog();
    const submit = vi.fn(async () => answer);
    const undo = { offered: signal(true), possible: signal(true) };
    const match = new LiveMatch({ seats: signal([]), mySeat: signal(0), log, undo, submit }, tableAt(1), 1);
    return { match, log, submit };
  }

  test("tells the board of a change, with its events, before the table shows it", () => {
    const { match, log } = newMatch();
    const heard: unknown[] = [];
    match.onChange((change) => heard.push(change, match.table.value));
    log.add(action(2));
    match.advance(tableAt(2), 2);
    expect(heard).toEqual([
      { before: tableAt(1), events: action(2).events, after: tableAt(2), version: 2 },
      tableAt(1),
    ]);
    expect(match.table.value).toEqual(tableAt(2));
  });

  test("jumps without events when some were missed", () => {
    const { match, log } = newMatch();
    const listener = vi.fn();
    match.onChange(listener);
    log.add(action(3));
    match.advance(tableAt(3), 3);
    expect(listener).toHaveBeenCalledExactlyOnceWith({
      before: tableAt(1),
      events: [],
      after: tableAt(3),
      version: 3,
    });
  });

  test("jumps without events past an undo, so that what was taken back is never played", () => {
    const { match, log } = newMatch();
    const listener = vi.fn();
    match.onChange(listener);
    log.add(action(2));
    log.add({ version: 3, events: [], undo: true });
    match.advance(tableAt(3), 3);
    expect(listener).toHaveBeenCalledExactlyOnceWith({
      before: tableAt(1),
      events: [],
      after: tableAt(3),
      version: 3,
    });
  });

  test("answers an intent once the table and the log have it, even if it was missed", async () => {
    const { match, log } = newMatch(2);
    const outcome = match.submit({ type: "step" }).then((made) => [made, match.table.value, versions(log)]);
    setImmediate(() => match.advance(tableAt(4), 4));
    expect(await outcome).toEqual([2, tableAt(4), [1, 2]]);
  });
});
