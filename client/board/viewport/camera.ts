import { computed, signal } from "@preact/signals";
import { centreOf, clamp, easeOut, lerp, lerpPoint, type Point, type Rect, type Size } from "../geometry.ts";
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
  readonly least: number;
  readonly most: number;
  /** Left to itself the camera stays in this range, where things are easy to read and to tap. */
  readonly comfortable: readonly [number, number];
}

export interface CameraTarget {
  readonly board: Rect;
  readonly focus?: Rect;
  /** Shown whole, even if the camera must zoom out further than is comfortable. */
  readonly essential?: Rect;
  /** Whether to show the focus even to a player who has chosen to look elsewhere. */
  readonly urgent?: boolean;
  /** The scale that a detailed focus needs. It is granted as far as the focus still fits. */
  readonly closeness?: number;
}

const GLIDE_MS = 320;

/** Frames the board by itself until the player moves it. From then on it moves only for what is urgent. */
export class Camera {
  readonly size = signal<Size>({ width: 0, height: 0 });

  readonly #limits: ZoomLimits;
  readonly #goal = signal<Transform>({ x: 0, y: 0, scale: 1 });
  readonly #glide = new Timeline<{ from: Transform; duration: number }>(() => {});
  #subject: CameraTarget | undefined;
  #marked: Rect | undefined;
  readonly #steered = signal(false);

  readonly following = computed(() => !this.#steered.value);
  readonly gliding = this.#glide.playing;
  readonly view = computed((): Transform => {
    const [goal, glide] = [this.#goal.value, this.#glide.now.value];
    if (!glide) return goal;
    const share = easeOut(glide.progress);
    return {
      ...lerpPoint(glide.beat.from, goal, share),
      scale: lerp(glide.beat.from.scale, goal.scale, share),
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
    if (this.#subject) this.#jumpTo(this.#framing(this.#subject));
  }

  /** Shows as much of the board as is comfortable, and its focus for certain. */
  follow(subject: CameraTarget): void {
    this.#subject = subject;
    if (this.size.peek().width > 0 && (subject.urgent || !this.#steered.peek()))
      this.#glideTo(this.#framing(subject));
  }

  /** Keeps an area in view in place of the subject's own essential one, until it is called with none. */
  keepInView(area: Rect | undefined): void {
    this.#marked = area;
    if (area && this.#subject && this.size.peek().width > 0) this.#glideTo(this.#framing(this.#subject));
  }

  /** Forgets the player's panning and zooming. */
  recentre(): void {
    this.#steered.value = false;
    if (this.#subject) this.#glideTo(this.#framing(this.#subject));
  }

  /** Stays where it is, as if the player had moved it. */
  hold(): void {
    this.#steered.value = true;
  }

  /** Stops a glide where it has got to, so that the board stays under a finger. It still follows afterwards. */
  halt(): void {
    this.#jumpTo(this.view.peek());
  }

  /** Pans just far enough to show a point, with a board unit around it. */
  reveal(point: Point): void {
    const { x, y, scale } = this.#goal.peek();
    const { width, height } = this.size.peek();
    const show = (origin: number, at: number, room: number) =>
      slide(origin, (at - 1) * scale, 2 * scale, room);
    this.#glideTo({ x: show(x, point.x, width), y: show(y, point.y, height), scale });
  }

  panBy(across: number, down: number): void {
    const { x, y, scale } = this.view.peek();
    this.#steer({ x: x + across, y: y + down, scale });
  }

  /** What lies under `pivot` stays there. */
  zoomBy(factor: number, pivot: Point): void {
    const held = this.toBoard(pivot);
    const scale = clamp(this.view.peek().scale * factor, this.#limits.least, this.#limits.most);
    this.#steer({ x: pivot.x - held.x * scale, y: pivot.y - held.y * scale, scale });
  }

  /** The middle of the viewport stays over the board, so that the board cannot be lost. */
  #steer({ x, y, scale }: Transform): void {
    if (!this.#subject) return;
    const { board } = this.#subject;
    const middle = centreOf({ x: 0, y: 0, ...this.size.peek() });
    this.#steered.value = true;
    this.#jumpTo({
      x: clamp(x, middle.x - (board.x + board.width) * scale, middle.x - board.x * scale),
      y: clamp(y, middle.y - (board.y + board.height) * scale, middle.y - board.y * scale),
      scale,
    });
  }

  #framing({ board, focus, essential, closeness = 0 }: CameraTarget): Transform {
    const whole = this.#marked ?? essential;
    const { width, height } = this.size.peek();
    const goal = this.#goal.peek();
    const fitting = (rect: Rect) => Math.min(width / rect.width, height / rect.height);
    const comfortable = clamp(fitting(board), ...this.#limits.comfortable);
    const close = Math.min(closeness, fitting(focus ?? board));
    const wanted = this.#steered.peek() ? goal.scale : Math.max(comfortable, close);
    const scale = whole ? clamp(fitting(whole), this.#limits.least, wanted) : wanted;
    const place = (axis: "x" | "y", extent: "width" | "height", room: number) => {
      const show = (origin: number, rect: Rect | undefined) =>
        rect ? slide(origin, rect[axis] * scale, rect[extent] * scale, room) : origin;
      const centring = (rect: Rect) => room / 2 - centreOf(rect)[axis] * scale;
      if (!this.#steered.peek() && scale <= room / board[extent]) return centring(board);
      const isInView = scale === goal.scale && show(goal[axis], focus) === goal[axis];
      const origin = isInView ? goal[axis] : centring(focus ?? board);
      return show(this.#steered.peek() ? origin : show(show(origin, board), focus), whole);
    };
    return { x: place("x", "width", width), y: place("y", "height", height), scale };
  }

  #jumpTo(view: Transform): void {
    this.#glide.skip();
    this.#goal.value = view;
  }

  #glideTo(view: Transform): void {
    const [from, goal] = [this.view.peek(), this.#goal.peek()];
    if (view.x === goal.x && view.y === goal.y && view.scale === goal.scale) return;
    this.#jumpTo(view);
    this.#glide.add([{ from, duration: GLIDE_MS }]);
  }
}

/** The nearest origin at which a span lies inside the room or, if it is the longer, covers it. */
function slide(origin: number, start: number, length: number, room: number): number {
  const [flushStart, flushEnd] = [-start, room - start - length];
  return clamp(origin, Math.min(flushStart, flushEnd), Math.max(flushStart, flushEnd));
}
