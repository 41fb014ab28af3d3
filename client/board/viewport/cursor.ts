import type { Signal } from "@preact/signals";
import { keyOf } from "../../ui/input/keys.ts";
import { centreOf, type Point } from "../geometry.ts";
import type { Camera } from "./camera.ts";
import type { PointerHandler } from "./gestures.ts";

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const ZOOM_STEP = 1.25;
const ZOOMS: Readonly<Record<string, number>> = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };

/** What the focused board does with its keys, for the list of keys. */
export const BOARD_KEYS = [
  { key: "Arrows", label: "Move the cursor" },
  { key: "Enter", label: "Do what the cursor shows" },
  { key: "+ -", label: "Zoom" },
  { key: "p", label: "Ping the place" },
];

/** Lets the keyboard do on a focused board what the mouse does. `at` is undefined while it has no cursor. */
export function watchCursor(
  element: HTMLElement,
  camera: Camera,
  pointer: PointerHandler,
  at: Signal<Point | undefined>,
  signal: AbortSignal,
): void {
  function moveTo(point: Point | undefined) {
    at.value = point;
    if (point) camera.reveal(point);
    pointer.hover(point);
  }

  function onKey(event: KeyboardEvent) {
    const { cursor } = pointer;
    if (!cursor || event.ctrlKey || event.metaKey || event.altKey) return;
    const [from, direction, zoom] = [at.peek() ?? cursor.home(), ARROWS[event.key], ZOOMS[event.key]];
    if (direction) moveTo(cursor.move(from, direction));
    else if (zoom) camera.zoomBy(zoom, centreOf({ x: 0, y: 0, ...camera.size.peek() }));
    else if (event.key === "Enter" || event.key === " ") pointer.tap(from, false, false);
    else if (keyOf(event) === "p") {
      if (!event.repeat) pointer.tap(from, false, true);
    } else return;
    event.preventDefault();
  }

  function onFocus() {
    if (element.matches(":focus-visible")) moveTo(pointer.cursor?.home());
  }

  function hideCursor() {
    if (at.peek()) moveTo(undefined);
  }

  element.addEventListener("keydown", onKey, { signal });
  element.addEventListener("focus", onFocus, { signal });
  element.addEventListener("blur", hideCursor, { signal });
  element.addEventListener("pointerdown", hideCursor, { signal });
}
