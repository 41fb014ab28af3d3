import { beforeEach, expect, test, vi } from "vitest";
import { log } from "../../../server/platform/log.ts";
import { Calendar, SETTLE_MS } from "../../../server/platform/time/calendar.ts";
import { DAY_MS, MINUTE_MS } from "../../../server/platform/time/spans.ts";

const START = Date.UTC(2030, 2, 1, 12);
const STEPS = [-10 * MINUTE_MS, 30 * DAY_MS];

/** A machine whose system clock is wrong by `shift`. `error` lets time pass, and gives the calendar's error then. */
function machine(shift = 0) {
  const state = { shift, elapsed: 0 };
  const calendar = new Calendar(
    () => START + state.elapsed + state.shift,
    () => state.elapsed,
  );
  const error = (ms = 0) => {
    calendar.now();
    state.elapsed += ms;
    return calendar.now() - START - state.elapsed;
  };
  return { state, calendar, error };
}

beforeEach(() => {
  for (const level of ["info", "warn"]) vi.spyOn(log, level).mockImplementation(() => {});
});

test.each(STEPS)("a step of %i ms is ignored for two minutes, however often it comes", (step) => {
  const { state, error } = machine();
  for (const shift of [step, 0, step, 2 * step, 0]) {
    state.shift = shift;
    expect(error(2 * MINUTE_MS)).toBe(0);
  }
});

test.each(STEPS)("a step of %i ms is followed once it has lasted, and is unsettled until then", (step) => {
  const { state, calendar, error } = machine();
  error(DAY_MS);
  state.shift = step;
  expect([error(SETTLE_MS - 1), calendar.isSettled]).toEqual([0, false]);
  expect([error(1), calendar.isSettled]).toEqual([step, true]);
});

test("a step and its end are each logged once", () => {
  const { state, error } = machine();
  for (const shift of [DAY_MS, DAY_MS, 0, 0]) {
    state.shift = shift;
    error(MINUTE_MS);
  }
  expect(log.warn).toHaveBeenCalledExactlyOnceWith({ stepMs: DAY_MS }, expect.stringContaining("3 minutes"));
  expect(log.info).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("agrees"));
});

test("drift is followed at once", () => {
  const { state, error } = machine();
  for (state.shift = 0; state.shift < 5000; state.shift += 500) expect(error()).toBe(state.shift);
});

test.each(STEPS)(
  "a start with the clock %i ms out goes on from the store's record, until that lasts",
  (step) => {
    const { calendar, error } = machine(step);
    calendar.resumeFrom(START);
    expect([error(2 * MINUTE_MS), calendar.isSettled]).toEqual([0, false]);
    expect(error(MINUTE_MS)).toBe(step);
  },
);

test.each([
  [MINUTE_MS, true],
  [8 * DAY_MS, false],
])("a downtime of %i ms is believed at once, and settled: %s", (downtime, isSettled) => {
  const { calendar, error } = machine();
  calendar.resumeFrom(START - downtime);
  expect([error(), calendar.isSettled]).toEqual([0, isSettled]);
  error(SETTLE_MS);
  expect(calendar.isSettled).toBe(true);
});
