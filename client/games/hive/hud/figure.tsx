import { useLayoutEffect, useRef } from "preact/hooks";
import { type FigureLook, figureArt } from "../art/figures/figure.ts";
import "./figure.css";

const PIXELS = 256;

/** A unit's figure, as it stands on the board. It is decoration, and `--figure-size` sets its side. */
export function Figure(look: FigureLook) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const art = figureArt(look);
  useLayoutEffect(() => {
    // Without a canvas the space stays empty, and the words beside it say the same.
    const ctx = canvas.current?.getContext("2d");
    if (!ctx) return;
    const density = PIXELS / art.width;
    ctx.resetTransform();
    ctx.clearRect(0, 0, PIXELS, PIXELS);
    ctx.setTransform(density, 0, 0, density, PIXELS / 2, PIXELS / 2);
    art.paint(ctx);
  }, [art.key]);
  return (
    <span class="hive-figure" aria-hidden="true">
      <canvas ref={canvas} width={PIXELS} height={PIXELS} />
    </span>
  );
}
