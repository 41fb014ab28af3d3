import { useEffect, useRef } from "preact/hooks";
import { type Drawing, paintDrawing } from "../../../../board/canvas/drawing.ts";

/** A drawing, as large as fits the box that CSS gives it. Its text alternative is the caller's to give. */
export function DrawingCanvas({ drawing }: { readonly drawing: Drawing }) {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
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
