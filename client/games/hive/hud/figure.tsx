import { useLayoutEffect, useRef } from "preact/hooks";
import type { Art } from "../../../board/canvas/sprite.ts";
import { type FigureLook, figureArt } from "../art/figures/figure.ts";
import "./figure.css";

/** A unit's figure, as it stands on the board. It is decoration, and `--figure-size` sets its side. */
export function Figure(look: FigureLook) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const art = figureArt(look);
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    // Painted at the size that it is shown, since a browser scales a canvas down roughly.
    const observer = new ResizeObserver(() => paint(element, art));
    observer.observe(element);
    return () => observer.disconnect();
  }, [art.key]);
  return (
    <span class="hive-figure" aria-hidden="true">
      <canvas ref={canvas} />
    </span>
  );
}

/** Where the canvas is disabled the space stays empty, and the words beside it say the same. */
function paint(canvas: HTMLCanvasElement, art: Art): void {
  const pixels = Math.round(canvas.clientWidth * Math.max(2, devicePixelRatio));
  canvas.width = canvas.height = pixels;
  const ctx = pixels > 0 ? canvas.getContext("2d", { willReadFrequently: true }) : null;
  if (!ctx) return;
  ctx.setTransform(pixels / art.width, 0, 0, pixels / art.height, pixels / 2, pixels / 2);
  art.paint(ctx);
}
