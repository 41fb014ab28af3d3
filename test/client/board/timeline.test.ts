import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { Timeline } from "../../../client/board/timeline.ts";
import { preferences } from "../../../client/ui/preferences.ts";
import { times } from "../../../shared/util/collections.ts";

const page = { hidden: false };
let nextFrame: FrameRequestCallback | undefined;

function frameAt(time: number): void {
  const callback = nextFrame;
  nextFrame = undefined;
  callback?.(time);
}

beforeEach(() => {
  page.hidden = false;
  nextFrame = undefined;
  vi.stubGlobal("document", page);
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
  vi.stubGlobal("performance", { now: () => 0 });
  vi.stubGlobal("requestAnimationFrame", (callback: FrameRequestCallback) => {
    nextFrame = callback;
  });
  vi.stubGlobal("cancelAnimationFrame", () => {
    nextFrame = undefined;
  });
});
afterEach(() => vi.unstubAllGlobals());

function playing(clips: number) {
  const reached: number[] = [];
  const timeline = new Timeline<{ id: number; duration: number }>(({ id }) => reached.push(id));
  timeline.add(times(clips, (id) => ({ id, duration: 100 })));
  return { timeline, reached };
}

test("clips play in order, by the clock", () => {
  const { timeline, reached } = playing(3);
  frameAt(150);
  expect(timeline.now.value).toMatchObject({ clip: { id: 1 }, progress: 0.5 });
  expect(reached).toEqual([0, 1]);
});

test("one frame after a long gap catches up, and asks for no more", () => {
  const { timeline, reached } = playing(10);
  frameAt(60_000);
  expect(timeline.now.value).toBeUndefined();
  expect(reached).toHaveLength(10);
  expect(nextFrame).toBeUndefined();
});

test("a hidden tab queues nothing", () => {
  page.hidden = true;
  const { timeline, reached } = playing(10);
  expect(timeline.now.value).toBeUndefined();
  expect(reached).toHaveLength(10);
});

test("any backlog plays in under five seconds", () => {
  const { timeline } = playing(500);
  frameAt(2500);
  expect(timeline.now.value).toBeDefined();
  frameAt(4900);
  expect(timeline.now.value).toBeUndefined();
});

test("it can be sped up, and skipped", () => {
  const { timeline, reached } = playing(5);
  preferences.speed.value = 3;
  onTestFinished(() => {
    preferences.speed.value = 1;
  });
  frameAt(70);
  expect(timeline.now.value?.clip.id).toBe(2);
  timeline.skip();
  expect(timeline.now.value).toBeUndefined();
  expect(reached).toEqual([0, 1, 2, 3, 4]);
});

test("what waits for the clips so far runs when they end, or are skipped, and only once", () => {
  const { timeline } = playing(2);
  const ran: string[] = [];
  timeline.afterQueued(() => ran.push("first"));
  timeline.add([{ id: 2, duration: 100 }]);
  timeline.afterQueued(() => ran.push("second"));
  frameAt(199);
  expect(ran).toEqual([]);
  frameAt(201);
  expect(ran).toEqual(["first"]);
  timeline.skip();
  timeline.skip();
  timeline.afterQueued(() => ran.push("third"));
  expect(ran).toEqual(["first", "second", "third"]);
});

test("an unhurried clip keeps its pace in a backlog", () => {
  const timeline = new Timeline(() => {});
  timeline.add([{ duration: 7_000 }, { duration: 1_000, isUnhurried: true }]);
  frameAt(3_000);
  expect(timeline.now.value).toMatchObject({ progress: 6 / 7, rate: 2 });
  frameAt(4_000);
  expect(timeline.now.value).toMatchObject({ progress: 0.5, rate: 1 });
});
