import { type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import type { Camera } from "./camera.ts";
import { type Company, CompanyContext } from "./company.ts";
import { type Pointing, watchGestures } from "./gestures.ts";
import { loadLettering } from "./pen.ts";
import { PingMarks } from "./pings.tsx";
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
  const company = useContext(CompanyContext);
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
    watchGestures(element, camera, company ? withPings(pointing, company) : pointing, mounted.signal);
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
  }, [camera, picture, pointing, company, failed]);

  return (
    <div class="viewport" style={placement}>
      <div class="viewport-canvas" ref={host} role="img" aria-label={label} aria-busy={camera.gliding} />
      {failed.value && (
        <p class="viewport-failure" role="alert">
          The board could not be loaded. Reload the page to try again: your seat is kept.
        </p>
      )}
      {children}
      {company && <PingMarks company={company} />}
    </div>
  );
}

/** A tap that is a ping never reaches the game. */
function withPings(pointing: Pointing, { seated, pings }: Company): Pointing {
  return {
    ...pointing,
    hover: (point) => pointing.hover(pings.armed.peek() ? undefined : point),
    tap(point, byTouch, withAlt) {
      if (seated.peek() && (withAlt || pings.armed.peek())) pings.send(pointing.meant?.(point) ?? point);
      else pointing.tap(point, byTouch, withAlt);
    },
  };
}
