import { computed, signal } from "@preact/signals";
import {
  boundsOf,
  centreOf,
  clamp,
  easeOut,
  inflate,
  intersection,
  lerp,
  lerpPoint,
  type Point,
  type Rect,
  type Size,
} from "../geometry.ts";
import { Timeline } from "../timeline.ts";

/** The board's origin lies at `x`, `y` in the viewport, and a board unit is `scale` long. In CSS pixels. */
export interface Transform extends Point {
  readonly scale: number;
}

/** Where an area of the board lies in the viewport. */
export function toScreen({ x, y, width, height }: Rect, view: Transform): Rect {
  const { scale } = view;
  return { x: view.x + x * scale, y: view.y + y * scale, width: width * scale, height: height * scale };
}

/** In CSS pixels to a board unit. */
export interface ZoomLimits {
  readonly min: number;
  readonly max: number;
  /** Automatic framing stays in this range, where things are easy to read and to tap. */
  readonly comfortable: readonly [number, number];
  /** If given, automatic framing keeps to the one scale in that range that comes nearest to so many units across. */
  readonly across?: number;
}

export interface CameraTarget {
  readonly board: Rect;
  readonly focus?: Rect;
  /** When the camera has to move, it centres on this, as far as the focus allows. */
  readonly context?: Rect;
  /** Most important first. As many as fit together are shown whole, at the focus's expense but never the scale's. */
  readonly sights?: readonly Rect[];
  /** How much of the focus counts where it lies beyond the board, in board units. Without this, all of it. */
  readonly rim?: number;
  /** Shown whole, even if the camera must zoom out further than is comfortable. */
  readonly essential?: Rect;
  /** Whether to show the focus even after the player has panned or zoomed. */
  readonly urgent?: boolean;
  /** Zooms in to this scale, provided that the focus still fits. */
  readonly minScale?: number;
}

const TWEEN_MS = 320;

/** Frames its target automatically until the player pans or zooms. After that it follows only urgent targets. */
export class Camera {
  readonly size = signal<Size>({ width: 0, height: 0 });

  readonly #limits: ZoomLimits;
  readonly #goal = signal<Transform>({ x: 0, y: 0, scale: 1 });
  readonly #tween = new Timeline<{ from: Transform; duration: number }>(() => {});
  #target: CameraTarget | undefined;
  #pinned: Rect | undefined;
  readonly #manual = signal(false);

  readonly following = computed(() => !this.#manual.value);
  readonly moving = this.#tween.playing;
  readonly view = computed((): Transform => {
    const [goal, tween] = [this.#goal.value, this.#tween.now.value];
    if (!tween) return goal;
    const t = easeOut(tween.progress);
    return {
      ...lerpPoint(tween.clip.from, goal, t),
      scale: lerp(tween.clip.from.scale, goal.scale, t),
    };
  });

  constructor(limits: ZoomLimits) {
    this.#limits = limits;
  }

  toBoard(point: Point): Point {
    const { x, y, scale } = this.view.peek();
    return { x: (point.x - x) / scale, y: (point.y - y) / scale };
  }

  resize(size: Size): void {
    this.size.value = size;
    if (this.#target) this.#jumpTo(this.#fit(this.#target));
  }

  /** Shows the focus, and as much of the board as fits at a comfortable scale. */
  follow(target: CameraTarget): void {
    this.#target = target;
    if (this.size.peek().width > 0 && (target.urgent || !this.#manual.peek()))
      this.#tweenTo(this.#fit(target));
  }

  /** Takes a new target without moving, so that panning and recentring go by it. */
  retarget(target: CameraTarget): void {
    this.#target = target;
  }

  /** Overrides the target's `essential` area, until it is called with undefined. */
  keepInView(area: Rect | undefined): void {
    this.#pinned = area;
    if (area && this.#target && this.size.peek().width > 0) this.#tweenTo(this.#fit(this.#target));
  }

  /** Forgets the player's panning and zooming. */
  recentre(): void {
    this.#manual.value = false;
    if (this.#target) this.#tweenTo(this.#fit(this.#target));
  }

  /** Stops following, as if the player had panned. */
  hold(): void {
    this.#manual.value = true;
  }

  /** Stops a tween midway, so that the board stays under a finger. It still follows afterwards. */
  halt(): void {
    this.#jumpTo(this.view.peek());
  }

  /** Pans just far enough to show a point, with a board unit around it. */
  reveal(point: Point): void {
    const { x, y, scale } = this.#goal.peek();
    const { width, height } = this.size.peek();
    const show = (origin: number, at: number, room: number) =>
      slide(origin, (at - 1) * scale, 2 * scale, room);
    this.#tweenTo({ x: show(x, point.x, width), y: show(y, point.y, height), scale });
  }

  panBy(dx: number, dy: number): void {
    const { x, y, scale } = this.view.peek();
    this.#moveManually({ x: x + dx, y: y + dy, scale });
  }

  /** What lies under `pivot` stays there. */
  zoomBy(factor: number, pivot: Point): void {
    const held = this.toBoard(pivot);
    const scale = clamp(this.view.peek().scale * factor, this.#limits.min, this.#limits.max);
    this.#moveManually({ x: pivot.x - held.x * scale, y: pivot.y - held.y * scale, scale });
  }

  /** Clamps the pan so that the centre of the viewport stays over the board. */
  #moveManually({ x, y, scale }: Transform): void {
    if (!this.#target) return;
    const { board } = this.#target;
    const middle = centreOf({ x: 0, y: 0, ...this.size.peek() });
    this.#manual.value = true;
    this.#jumpTo({
      x: clamp(x, middle.x - (board.x + board.width) * scale, middle.x - board.x * scale),
      y: clamp(y, middle.y - (board.y + board.height) * scale, middle.y - board.y * scale),
      scale,
    });
  }

  #fit(target: CameraTarget): Transform {
    const { board, focus: wantedFocus, context, sights = [], rim, essential, minScale = 0 } = target;
    const focus =
      wantedFocus && rim !== undefined ? intersection(wantedFocus, inflate(board, rim)) : wantedFocus;
    const whole = this.#pinned ?? essential;
    const { width, height } = this.size.peek();
    const goal = this.#goal.peek();
    const fitting = (rect: Rect) => Math.min(width / rect.width, height / rect.height);
    const { across } = this.#limits;
    const comfortable = clamp(across ? width / across : fitting(board), ...this.#limits.comfortable);
    const close = Math.min(minScale, fitting(focus ?? board));
    const wanted = this.#manual.peek() ? goal.scale : Math.max(comfortable, close);
    const scale = whole ? clamp(fitting(whole), this.#limits.min, wanted) : wanted;
    const seen = gather(sights, (area) => fitting(area) >= scale);
    const place = (axis: "x" | "y", extent: "width" | "height", room: number) => {
      const show = (origin: number, rect: Rect | undefined) =>
        rect ? slide(origin, rect[axis] * scale, rect[extent] * scale, room) : origin;
      const centring = (rect: Rect) => room / 2 - centreOf(rect)[axis] * scale;
      if (!this.#manual.peek() && scale <= room / board[extent]) return centring(board);
      const isInView = scale === goal.scale && show(goal[axis], focus) === goal[axis];
      const origin = isInView ? goal[axis] : centring(context ?? focus ?? board);
      return show(this.#manual.peek() ? origin : show(show(show(origin, board), focus), seen), whole);
    };
    return { x: place("x", "width", width), y: place("y", "height", height), scale };
  }

  #jumpTo(view: Transform): void {
    this.#tween.skip();
    this.#goal.value = view;
  }

  #tweenTo(view: Transform): void {
    const [from, goal] = [this.view.peek(), this.#goal.peek()];
    if (view.x === goal.x && view.y === goal.y && view.scale === goal.scale) return;
    this.#jumpTo(view);
    this.#tween.add([{ from, duration: TWEEN_MS }]);
  }
}

/** The bounds of the areas, taken in order, without each that would stop the bounds from fitting. */
function gather(areas: readonly Rect[], fits: (bounds: Rect) => boolean): Rect | undefined {
  return areas.reduce<Rect | undefined>((bounds, area) => {
    const wider = boundsOf([bounds ?? area, area]);
    return fits(wider) ? wider : bounds;
  }, undefined);
}

/** The nearest origin at which a span lies within 0 to `room` or, if it is longer, covers that range. */
function slide(origin: number, start: number, length: number, room: number): number {
  const [flushStart, flushEnd] = [-start, room - start - length];
  return clamp(origin, Math.min(flushStart, flushEnd), Math.max(flushStart, flushEnd));
}
