import { firstTargetOfDoubleClick } from "../../ui/input/input-guard.ts";
import { lerpPoint, type Point } from "../geometry.ts";
import type { Camera } from "./camera.ts";

/** Points are in board units. */
export interface PointerHandler {
  /** Undefined when the mouse leaves, or starts to drag. A finger or a pen never hovers. */
  hover(point: Point | undefined): void;
  /**
   * Returns whether the second half of a double click is wanted too: to confirm what this tap only previewed,
   * or to repeat something that changes no match.
   */
  tap(point: Point, byTouch: boolean, withAlt: boolean): boolean;
  /** A right click, or a long press. */
  examine(point: Point): void;
  /** Maps a point of this screen's layout to the one that all share, so that a ping means the same to everyone. */
  canonical?(point: Point): Point;
  /** The inverse of `canonical`. */
  local?(point: Point): Point;
  readonly cursor?: Cursor;
}

/** The places that the keyboard can point at. */
export interface Cursor {
  /** Where it starts, such as on the model whose turn it is. */
  home(): Point;
  /** The next place along one axis, or the same if there is none. */
  move(from: Point, direction: Point): Point;
  /** What is there and what Enter would do, for a screen reader. */
  describe(point: Point): string;
}

/** A press that strays further than this many pixels is a drag. */
const TAP_SLOP = 8;
const LONG_PRESS_MS = 500;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;
const WHEEL_LINE_PIXELS = 30;

/**
 * Drag pans; the wheel and a pinch zoom. It uses DOM events and not Phaser's input, so that overlays
 * intercept clicks and coordinates stay right after a scroll.
 */
export function watchGestures(
  element: HTMLElement,
  camera: Camera,
  pointer: PointerHandler,
  signal: AbortSignal,
) {
  const pressed = new Map<number, Point>();
  let dragging = false;
  /** The point of the board that was pressed. The camera may move on before the release. */
  let pressPoint: Point | undefined;
  /** The point of the last tap, if a second there is wanted. */
  let repeatable: Point | undefined;
  let longPress: ReturnType<typeof setTimeout> | undefined;
  let examined = false;

  const pointOf = (event: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  function press(event: PointerEvent) {
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    dragging = pressed.size > 1;
    examined = false;
    const point = camera.toBoard(pointOf(event));
    // A double click keeps to the point of its first half, and is dropped if that was on something else.
    const first = firstTargetOfDoubleClick();
    pressPoint = first ? (element.contains(first) ? repeatable : undefined) : point;
    repeatable = undefined;
    clearTimeout(longPress);
    // iOS fires no `contextmenu`.
    if (!dragging && isTouch(event)) longPress = setTimeout(examine, LONG_PRESS_MS, point);
  }

  function move(event: PointerEvent) {
    const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
    if (!from) {
      if (!isTouch(event)) pointer.hover(camera.toBoard(to));
      return;
    }
    if (!dragging && distance(from, to) <= TAP_SLOP) return;
    dragging = true;
    clearTimeout(longPress);
    pointer.hover(undefined);
    pressed.set(event.pointerId, to);
    camera.panBy((to.x - from.x) / pressed.size, (to.y - from.y) / pressed.size);
    const [, other] = [...pressed].find(([id]) => id !== event.pointerId) ?? [];
    if (other)
      camera.zoomBy(distance(to, other) / Math.max(1, distance(from, other)), lerpPoint(to, other, 0.5));
  }

  function release(event: PointerEvent) {
    if (!lift(event) || dragging || event.button !== 0 || !pressPoint) return;
    if (pointer.tap(pressPoint, isTouch(event), event.altKey)) repeatable = pressPoint;
  }

  /** Returns whether that pointer was pressed. */
  function lift(event: PointerEvent): boolean {
    clearTimeout(longPress);
    return pressed.delete(event.pointerId);
  }

  function leave(event: PointerEvent) {
    if (!isTouch(event)) pointer.hover(undefined);
  }

  /** At most once per press: a long press can fire both the timer and `contextmenu`. */
  function examine(point: Point) {
    pressed.clear();
    if (!examined) pointer.examine(point);
    examined = true;
  }

  function contextMenu(event: MouseEvent) {
    event.preventDefault();
    examine(camera.toBoard(pointOf(event)));
  }

  function wheel(event: WheelEvent) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS);
    camera.zoomBy(Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL), pointOf(event));
  }

  element.addEventListener("pointerdown", press, { signal });
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", release, { signal });
  element.addEventListener("pointercancel", lift, { signal });
  element.addEventListener("pointerleave", leave, { signal });
  element.addEventListener("contextmenu", contextMenu, { signal });
  element.addEventListener("wheel", wheel, { signal, passive: false });
  signal.addEventListener("abort", () => clearTimeout(longPress));
}

/** A pen counts as touch, because many cannot hover and so need the preview of a first tap. */
function isTouch({ pointerType }: PointerEvent): boolean {
  return pointerType !== "mouse";
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
