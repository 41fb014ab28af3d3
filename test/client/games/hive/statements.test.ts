import { expect, test } from "vitest";
import { dateOf, noticeOf } from "../../../../client/games/hive/controls/guidance.ts";
import { newsFor } from "../../../../client/games/hive/controls/news.ts";
import { hive } from "../../../../shared/games/hive/game.ts";
import { actionsLeft } from "../../../../shared/games/hive/rules/turns.ts";
import { attack, MIDNIGHT, PASS, position } from "../../../support/hive.ts";

test("a quake does not hide the last day, and neither is announced once the match is over", () => {
  const backdrop = position({ a1: "leader @1", b1: "leader @4" }, { day: 10, dayLimit: 10 });
  backdrop.given({ type: "quakeAnnounced", safe: 0, fromDay: 9 });
  const said = () => [dateOf(backdrop.table).text, noticeOf(backdrop.table)?.text];
  expect(said()).toEqual(["Last day", "Quake! Get to the Slag Pits."]);
  backdrop.act(MIDNIGHT);
  expect(said()).toEqual(["Day 10 of 10", undefined]);
});

test.each([
  ["live", 0],
  ["daily", 1],
])("after a pass at the %s pace, a unit is shown with %i actions", (pace, left) => {
  const backdrop = position({ a1: "leader @1", b1: "leader @4" }, { pace });
  backdrop.act(PASS);
  expect(actionsLeft(backdrop.table, backdrop.unit("a1"))).toBe(left);
});

test("a player is told what is done to their own units, and nothing else", () => {
  const backdrop = position({ a1: "leader @1 1h", a2: "heavy @2", b1: "leader @1", c1: "leader @4" });
  const events = backdrop.act(attack("b1", "a1"));
  const told = (seat) => newsFor(seat, events, backdrop.table).map(({ text }) => text);
  expect([told(0), told(1), told(2)]).toEqual([["b1 hits a1 for 1.", "a1 is dead."], [], []]);
});

test("a team that dealt the most and resigned does not win, and the winner is not said to have outdone it", () => {
  const units = { a1: "leader attacker @1", b1: "leader @1", c1: "leader @1" };
  const backdrop = position(units, { day: 10, dayLimit: 10 });
  backdrop.act(attack("a1", "c1", "attacker"));
  backdrop.act(attack("b1", "c1"));
  backdrop.act({ type: "resign", by: 0 });
  backdrop.act(MIDNIGHT);
  expect(hive.result(backdrop.table)).toEqual({
    winners: [1],
    summary: "Victory to Team, who of the teams left dealt the most Hits by the day limit.",
  });
});
