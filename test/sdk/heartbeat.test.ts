import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Heartbeat } from "../../sdk/heartbeat.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Reconnects after each timeout. Each ping is answered after `link.roundTripMs`. */
function connectOver(roundTripMs) {
  const link = { roundTripMs, timeouts: 0, heartbeat: new Heartbeat() };
  function connect() {
    let pong: ReturnType<typeof setTimeout> | undefined;
    const room = {
      ping(answer) {
        if (Number.isFinite(link.roundTripMs)) pong = setTimeout(answer, link.roundTripMs);
      },
    };
    const stop = link.heartbeat.watch(room, () => {
      link.timeouts++;
      clearTimeout(pong);
      stop();
      connect();
    });
  }
  connect();
  return link;
}

test.each([0, 100, 1_000, 1_900])("a server that freezes %i ms into a beat is noticed within 5 s", (ms) => {
  const link = connectOver(50);
  vi.advanceTimersByTime(60_000 + ms);
  expect(link.timeouts).toBe(0);
  link.roundTripMs = Number.POSITIVE_INFINITY;
  vi.advanceTimersByTime(5_000);
  expect(link.timeouts).toBe(1);
});

test.each([
  [2_500, 0],
  [5_000, 1],
  [9_000, 2],
])("a link that slows to %i ms a round trip costs %i reconnections in an hour", (roundTripMs, timeouts) => {
  const link = connectOver(roundTripMs);
  vi.advanceTimersByTime(3_600_000);
  expect(link.timeouts).toBe(timeouts);
});

test("a link whose handshake was slow is given time from the start, until it is quick again", () => {
  const link = connectOver(5_000);
  link.heartbeat.recordRoundTrip(8_000);
  vi.advanceTimersByTime(60_000);
  expect(link.timeouts).toBe(0);
  link.roundTripMs = 50;
  vi.advanceTimersByTime(60_000);
  expect(link.heartbeat.timeoutMs).toBe(3_000);
});
