import { computed, type ReadonlySignal, signal, useComputed, useSignal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import { preferences } from "../../ui/preferences.ts";
import { canDraw } from "../canvas/sprite.ts";
import type { Point } from "../geometry.ts";
import { LiveContext, type LiveState, type Pacing, PacingContext } from "../live-context.ts";
import type { Camera } from "./camera.ts";
import { watchCursor } from "./cursor.ts";
import { type PointerHandler, watchGestures } from "./gestures.ts";
import { loadRenderer } from "./load-renderer.ts";
import { PingMarks } from "./pings.tsx";
import type { Stage } from "./renderer.ts";
import "./viewport.css";

const cannotDraw = signal(!canDraw());

/** True if the player prefers the text board, or the browser cannot draw the canvas. */
export const boardIsText = computed(() => cannotDraw.value || preferences.textBoard.value);

/** Lets an ancestor, such as a lesson, render over the canvas. */
export const BoardOverlay = createContext<(camera: Camera, pointer: PointerHandler) => ComponentChildren>(
  () => null,
);

interface CanvasProps extends Stage {
  readonly label: string;
  readonly pointer: PointerHandler;
  /** Laid over the canvas. */
  readonly children: ComponentChildren;
}

interface ViewportProps extends CanvasProps {
  /** The board in words, with a control for every action. */
  readonly text: ComponentChildren;
}

/** The board on a canvas, or as text while `boardIsText` is true. */
export function Viewport({ text, ...canvas }: ViewportProps) {
  if (!boardIsText.value) return <Canvas {...canvas} />;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it
    <section class="viewport viewport-text" aria-label={canvas.label} tabIndex={0}>
      {cannotDraw.value && (
        <p class="warning" role="alert">
          This browser could not draw the board, so here it is as text.
        </p>
      )}
      {text}
    </section>
  );
}

function Canvas({ label, camera, sprites, cues, preload, pointer, children }: CanvasProps) {
  const container = useRef<HTMLDivElement>(null);
  const live = useContext(LiveContext);
  const pacing = useContext(PacingContext);
  const overlay = useContext(BoardOverlay);
  const cursor = useSignal<Point | undefined>(undefined);
  const transform = useComputed(() => {
    const { x, y, scale } = camera.view.value;
    return `--board-x:${x}px;--board-y:${y}px;--board-scale:${scale}px`;
  });

  useEffect(() => {
    const element = container.current;
    if (!element) return;
    const mounted = new AbortController();
    const observer = new ResizeObserver(() =>
      camera.resize({ width: element.clientWidth, height: element.clientHeight }),
    );
    observer.observe(element);
    watchGestures(element, camera, withLiveTaps(pointer, live, pacing), mounted.signal);
    watchCursor(element, camera, withLiveTaps(pointer, live, pacing), cursor, mounted.signal);
    loadRenderer()
      .then(({ startRenderer }) => {
        if (!mounted.signal.aborted)
          startRenderer(element, { camera, sprites, cues, preload }, mounted.signal);
      })
      .catch((error: unknown) => {
        cannotDraw.value = true;
        console.warn(error);
      });
    return () => {
      observer.disconnect();
      mounted.abort();
    };
  }, [camera, sprites, cues, pointer, live, pacing, cursor]);

  return (
    <div class="viewport" style={transform}>
      <div
        class="viewport-canvas"
        ref={container}
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move a cursor over it
        tabIndex={0}
        aria-label={`${label}. Press T for the board as text`}
        aria-busy={camera.moving}
      />
      <Cursor at={cursor} pointer={pointer} />
      {overlay(camera, pointer)}
      {children}
      {live && <PingMarks live={live} pointer={pointer} />}
    </div>
  );
}

function Cursor({
  at,
  pointer,
}: {
  readonly at: ReadonlySignal<Point | undefined>;
  readonly pointer: PointerHandler;
}) {
  const point = at.value;
  return (
    <div role="status">
      {point && (
        <div class="viewport-cursor" style={`--pin-x:${point.x};--pin-y:${point.y}`}>
          <span class="visually-hidden">{pointer.cursor?.describe(point)}</span>
        </div>
      )}
    </div>
  );
}

/** A tap that is a ping, or that skips the others' turns, never reaches the game. */
function withLiveTaps(
  pointer: PointerHandler,
  live: LiveState | undefined,
  pacing: Pacing | undefined,
): PointerHandler {
  return {
    ...pointer,
    hover: (point) => pointer.hover(live?.pings.armed.peek() ? undefined : point),
    tap(point, byTouch, withAlt) {
      const isPing = live?.seated.peek() && (withAlt || live.pings.armed.peek());
      if (isPing) live?.pings.send(pointer.canonical?.(point) ?? point);
      if (isPing || withAlt) return false;
      if (!pacing?.canSkip.peek()) return pointer.tap(point, byTouch, withAlt);
      pacing.skip();
      return false;
    },
  };
}
