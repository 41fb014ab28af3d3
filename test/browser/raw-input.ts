import type { Page } from "playwright-core";
import type { Point } from "../../client/board/geometry.ts";

const PRESS_MS = 40;
const BETWEEN_GESTURES_MS = 2_000;

/**
 * A mouse, a pen or a finger, as Chromium's own input events. Their timestamps come from a clock of the test's, so
 * the page sees the stated gap between two presses however long a busy machine takes to send them.
 */
export async function rawInput(page: Page, kind: "mouse" | "pen" | "touch") {
  const session = await page.context().newCDPSession(page);
  let now = Date.now();
  const after = (ms: number) => {
    now += ms;
    return now / 1000;
  };
  const touch = (type, points: Point[], ms: number) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
      timestamp: after(ms),
    });
  const mouse = (type, point: Point, ms: number, more = {}) =>
    session.send("Input.dispatchMouseEvent", {
      type,
      pointerType: kind,
      ...point,
      timestamp: after(ms),
      ...more,
    });
  const left = { button: "left", buttons: 1, clickCount: 1 };

  async function down(point: Point, gapMs = BETWEEN_GESTURES_MS, clickCount = 1) {
    if (kind === "touch") return touch("touchStart", [point], gapMs);
    await mouse("mouseMoved", point, gapMs);
    await mouse("mousePressed", point, 0, { ...left, clickCount });
  }

  function up(point: Point, clickCount = 1) {
    if (kind === "touch") return touch("touchEnd", [], PRESS_MS);
    return mouse("mouseReleased", point, PRESS_MS, { ...left, buttons: 0, clickCount });
  }

  /** `gapMs` is the time since the last release. */
  async function press(point: Point, gapMs = BETWEEN_GESTURES_MS, clickCount = 1) {
    await down(point, gapMs, clickCount);
    await up(point, clickCount);
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  }

  return {
    down,
    up,
    press,
    async drag(from: Point, to: Point) {
      await down(from);
      // A slow finger starts no fling, which the next tap would only stop.
      await (kind === "touch" ? touch("touchMove", [to], 400) : mouse("mouseMoved", to, 400, left));
      await up(to);
    },
    async zoom({ x, y }: Point, factor: number) {
      const deltaY = -Math.log(factor) * 600;
      if (kind !== "touch") return mouse("mouseWheel", { x, y }, BETWEEN_GESTURES_MS, { deltaX: 0, deltaY });
      const fingers = (spread: number) => [-spread, spread].map((across) => ({ x: x + across, y }));
      await touch("touchStart", fingers(60), BETWEEN_GESTURES_MS);
      await touch("touchMove", fingers(60 * factor), 400);
      await touch("touchEnd", [], PRESS_MS);
    },
  };
}
