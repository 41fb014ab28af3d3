import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Camera } from "../../../client/board/camera.ts";

const SMALL = { x: 0, y: 0, width: 10, height: 5 };
const HUGE = { x: 0, y: 0, width: 100, height: 100 };

// In a hidden tab the camera arrives at once.
beforeEach(() => {
  vi.stubGlobal("document", { hidden: true });
  vi.stubGlobal("cancelAnimationFrame", () => {});
});
afterEach(() => vi.unstubAllGlobals());

function cameraOn(...subject: Parameters<Camera["follow"]>): Camera {
  const camera = new Camera({ least: 10, most: 200, comfortable: [40, 100] });
  camera.resize({ width: 800, height: 600 });
  camera.follow(...subject);
  return camera;
}

test("a board that fits is shown whole, in the middle", () => {
  expect(cameraOn(SMALL, undefined).view.value).toEqual({ x: 0, y: 100, scale: 80 });
});

test("a board that does not fit stays readable, and moves just far enough to show the focus", () => {
  const camera = cameraOn(HUGE, { x: 50, y: 70, width: 2, height: 2 });
  expect(camera.view.value.scale).toBe(40);
  expect(camera.toBoard({ x: 800, y: 600 })).toEqual({ x: 52, y: 72 });
});

test("zooming holds the point under the pointer, and lasts until the camera is recentred", () => {
  const camera = cameraOn(SMALL, undefined);
  const pointer = { x: 240, y: 260 };
  camera.zoomBy(2, pointer);
  camera.follow(SMALL, undefined);
  expect(camera.toBoard(pointer)).toEqual({ x: 3, y: 2 });
  expect(camera.view.value.scale).toBe(160);
  camera.recentre();
  expect(camera.view.value.scale).toBe(80);
});

test("the board cannot be dragged out of sight", () => {
  const camera = cameraOn(SMALL, undefined);
  camera.panBy(-9000, -9000);
  expect(camera.toBoard({ x: 400, y: 300 })).toEqual({ x: 10, y: 5 });
});
