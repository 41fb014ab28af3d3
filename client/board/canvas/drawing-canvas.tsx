import { useLayoutEffect, useRef } from "preact/hooks";
import { type Drawing, paintDrawing } from "./drawing.ts";

/**
 * A drawing, as large as fits the box that CSS gives it. It is painted at that size, since a browser scales a canvas
 * down roughly. The caller gives the text alternative, which is all there is where the canvas is disabled.
 */
export function DrawingCanvas({ drawing }: { readonly drawing: Drawing }) {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    const ctx = canvas?.getContext("2d");
    if (!canvas || !ctx) return;
    const observer = new ResizeObserver(() => {
      const width = Math.round(canvas.clientWidth * devicePixelRatio);
      const height = Math.round(canvas.clientHeight * devicePixelRatio);
      Object.assign(canvas, { width, height });
      paintDrawing(ctx, drawing, { x: 0, y: 0, width, height });
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }, [drawing]);
  return <canvas ref={ref} />;
}
