import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Rect } from "../../../client/board/geometry.ts";
import { Camera } from "../../../client/board/viewport/camera.ts";

const SMALL = { x: 0, y: 0, width: 10, height: 5 };
const HUGE = { x: 0, y: 0, width: 100, height: 100 };

// In a hidden tab the camera arrives at once.
beforeEach(() => {
  vi.stubGlobal("document", { hidden: true });
  vi.stubGlobal("cancelAnimationFrame", () => {});
});
afterEach(() => vi.unstubAllGlobals());

function cameraOn(board: Rect, focus?: Rect): Camera {
  const camera = new Camera({ min: 10, max: 200, comfortable: [40, 100] });
  camera.resize({ width: 800, height: 600 });
  camera.follow({ board, focus });
  return camera;
}

test("a board that fits is shown whole, in the middle", () => {
  expect(cameraOn(SMALL).view.value).toEqual({ x: 0, y: 100, scale: 80 });
});

test("a board that does not fit stays readable, and is centred on the focus", () => {
  const camera = cameraOn(HUGE, { x: 50, y: 70, width: 2, height: 2 });
  expect(camera.view.value.scale).toBe(40);
  expect(camera.toBoard({ x: 400, y: 300 })).toEqual({ x: 51, y: 71 });
});

test("zooming holds the point under the pointer, and lasts until the camera is recentred", () => {
  const camera = cameraOn(SMALL);
  const pointer = { x: 240, y: 260 };
  camera.zoomBy(2, pointer);
  camera.follow({ board: SMALL });
  expect(camera.toBoard(pointer)).toEqual({ x: 3, y: 2 });
  expect(camera.view.value.scale).toBe(160);
  camera.recentre();
  expect(camera.view.value.scale).toBe(80);
});

test("the board cannot be dragged out of sight", () => {
  const camera = cameraOn(SMALL);
  camera.panBy(-9000, -9000);
  expect(camera.toBoard({ x: 400, y: 300 })).toEqual({ x: 10, y: 5 });
});

test("a player who looks elsewhere is brought back only for what is urgent", () => {
  const target = { board: HUGE, focus: { x: 50, y: 70, width: 2, height: 2 } };
  const camera = cameraOn(target.board, target.focus);
  const onFocus = camera.view.value;
  camera.panBy(1000, 0);
  camera.follow(target);
  expect(camera.view.value.x).toBe(onFocus.x + 1000);
  camera.follow({ ...target, urgent: true });
  expect(camera.view.value).toEqual(onFocus);
});

test("what is essential is shown whole, below the comfortable scale", () => {
  const camera = cameraOn(HUGE);
  const essential = { x: 40, y: 40, width: 10, height: 20 };
  camera.follow({ board: HUGE, focus: { x: 40, y: 40, width: 2, height: 2 }, essential });
  expect(camera.view.value).toMatchObject({ y: -1200, scale: 30 });
});

test("an area that is kept in view outranks the focus, until it is released", () => {
  const target = { board: HUGE, focus: { x: 50, y: 70, width: 2, height: 2 } };
  const camera = cameraOn(target.board, target.focus);
  camera.keepInView({ x: 78, y: 70, width: 2, height: 2 });
  camera.follow(target);
  expect(camera.toBoard({ x: 800, y: 300 })).toEqual({ x: 80, y: 71 });
  camera.keepInView(undefined);
  camera.follow(target);
  expect(camera.toBoard({ x: 400, y: 300 })).toEqual({ x: 51, y: 71 });
});

test("with `across`, the scale follows the viewport and not the board", () => {
  const camera = new Camera({ min: 10, max: 200, comfortable: [40, 100], across: 10 });
  camera.resize({ width: 800, height: 600 });
  for (const board of [{ ...SMALL, width: 2 }, HUGE]) {
    camera.follow({ board });
    expect(camera.view.value.scale).toBe(80);
  }
});

test("a focus at the board's edge shows no more than the rim beyond it", () => {
  const camera = cameraOn(HUGE);
  camera.follow({ board: HUGE, focus: { x: -3, y: -3, width: 6, height: 6 }, rim: 1 });
  expect(camera.toBoard({ x: 0, y: 0 })).toEqual({ x: -1, y: -1 });
});

test("it leans towards the context when it has to move, and never moves for that alone", () => {
  const camera = cameraOn(HUGE);
  const focus = { x: 10, y: 10, width: 2, height: 2 };
  for (const height of [8, 12]) {
    camera.follow({ board: HUGE, focus, context: { ...focus, height } });
    expect(camera.toBoard({ x: 400, y: 300 })).toEqual({ x: 11, y: 14 });
  }
});

test("it shows the sights that fit together, in their order, at the same scale, and then stays", () => {
  const camera = cameraOn(HUGE);
  const row = (y) => ({ x: 50, y, width: 1, height: 1 });
  const target = {
    board: HUGE,
    focus: { x: 45, y: 45, width: 11, height: 11 },
    sights: [50, 62, 40, 48].map(row),
  };
  for (const _ of ["moves", "stays"]) {
    camera.follow(target);
    expect([camera.toBoard({ x: 0, y: 600 }).y, camera.view.value.scale]).toEqual([63, 40]);
  }
});
