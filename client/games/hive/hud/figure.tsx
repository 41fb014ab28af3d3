import { useMemo } from "preact/hooks";
import { drawingOf } from "../../../board/canvas/drawing.ts";
import { DrawingCanvas } from "../../../board/canvas/drawing-canvas.tsx";
import { type FigureLook, figureArt } from "../art/figures/figure.ts";
import "./figure.css";

/** A unit's figure, as it stands on the board. It is decoration, and `--figure-size` sets its side. */
export function Figure(look: FigureLook) {
  const art = figureArt(look);
  const drawing = useMemo(() => drawingOf(art), [art.key]);
  return (
    <span class="hive-figure" aria-hidden="true">
      <DrawingCanvas drawing={drawing} />
    </span>
  );
}
