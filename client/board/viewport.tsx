import { type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Camera } from "./camera.ts";
import { type Pointing, watchGestures } from "./gestures.ts";
import { loadLettering } from "./pen.ts";
import type { Point } from "./space.ts";
import type { Sprite } from "./sprite.ts";
import "./viewport.css";

interface ViewportProps {
  readonly label: string;
  readonly camera: Camera;
  readonly picture: ReadonlySignal<readonly Sprite[]>;
  readonly pointing: Pointing;
  /** Laid over the canvas. */
  readonly children: ComponentChildren;
}

/** The canvas of a board, with its camera. Phaser is fetched when the first one mounts. */
export function Viewport({ label, camera, picture, pointing, children }: ViewportProps) {
  const host = useRef<HTMLDivElement>(null);
  const failed = useSignal(false);
  const placement = useComputed(() => {
    const { x, y, scale } = camera.view.value;
    return `--board-x:${x}px;--board-y:${y}px;--board-scale:${scale}px`;
  });

  useEffect(() => {
    const element = host.current;
    if (!element) return;
    const mounted = new AbortController();
    const observer = new ResizeObserver(() =>
      camera.resize({ width: element.clientWidth, height: element.clientHeight }),
    );
    observer.observe(element);
    watchGestures(element, camera, pointing, mounted.signal);
    Promise.all([import("./stage.ts"), loadLettering()])
      .then(([{ runStage }]) => {
        if (!mounted.signal.aborted) runStage(element, camera, picture, mounted.signal);
      })
      .catch((error: unknown) => {
        failed.value = true;
        reportError(error);
      });
    return () => {
      observer.disconnect();
      mounted.abort();
    };
  }, [camera, picture, pointing, failed]);

  return (
    <div class="viewport" style={placement}>
      <div class="viewport-canvas" ref={host} role="img" aria-label={label} aria-busy={camera.gliding} />
      {failed.value && (
        <p class="viewport-failure" role="alert">
          The board could not be loaded. Reload the page to try again: your seat is kept.
        </p>
      )}
      {children}
    </div>
  );
}

interface PinProps {
  readonly at: Point;
  readonly side: "above" | "below";
  readonly children: ComponentChildren;
}

/** Holds a piece of the page over a point of the board, and inside the viewport's width. */
export function Pin({ at, side, children }: PinProps) {
  return (
    <div class={`viewport-pin ${side}`} style={`--pin-x:${at.x};--pin-y:${at.y}`}>
      {children}
    </div>
  );
}
