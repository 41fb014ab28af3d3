import { shadowed, withSave } from "../../../../board/canvas/draw.ts";
import type { Context } from "../../../../board/canvas/sprite.ts";
import type { Outline } from "./outlines.ts";
import type { Piece } from "./pieces.ts";

/** A silhouette is a known monster on a dark square (rule 49). A corpse is drained of colour. */
export type Finish = "painted" | "silhouette" | "corpse";

const LEAST_SHADED = 4;
const LINE = "#0a090d";

/** `wash` goes over the whole figure once it is painted, and `glow` is the alpha of what gives off light. */
const FINISHES: Record<Finish, { wash: string; rim: string; rimWidth: number; glow: number }> = {
  painted: { wash: "#00000000", rim: LINE, rimWidth: 3, glow: 1 },
  silhouette: { wash: "#0a0d17d4", rim: "#8794b0", rimWidth: 4, glow: 0.45 },
  corpse: { wash: "#120f0d94", rim: LINE, rimWidth: 2, glow: 0 },
};

function pathOf(outline: Outline): Path2D {
  const path = new Path2D();
  for (const [x, y] of outline) path.lineTo(x, y);
  path.closePath();
  return path;
}

function trace(ctx: Context, path: Path2D, paint: string, width: number): void {
  ctx.strokeStyle = paint;
  ctx.lineWidth = width;
  ctx.stroke(path);
}

function fill(ctx: Context, path: Path2D, paint: string): void {
  ctx.fillStyle = paint;
  ctx.fill(path);
}

/** Twice the area over the perimeter: the radius of a disc, and the width of a long strip. */
function thicknessOf(outline: Outline): number {
  let [area, perimeter] = [0, 0];
  for (const [index, [x, y]] of outline.entries()) {
    const [lastX, lastY] = outline.at(index - 1) ?? [x, y];
    area += lastX * y - x * lastY;
    perimeter += Math.hypot(x - lastX, y - lastY);
  }
  return Math.abs(area) / perimeter;
}

/** Lit from straight above, as a miniature is painted, so that its shading holds whichever way it turns. */
function paintSolid(ctx: Context, { outline, paint, decals }: Piece): void {
  const path = pathOf(outline);
  const thickness = thicknessOf(outline);
  // Clips and wide strokes are most of a figure's cost, and would not show on a finger or a tooth.
  const isShaded = thickness > LEAST_SHADED;
  if (isShaded) {
    ctx.globalCompositeOperation = "source-atop";
    trace(ctx, path, "#0000002c", 1 + 0.6 * Math.min(thickness, 8));
    ctx.globalCompositeOperation = "source-over";
  }
  trace(ctx, path, `${LINE}c0`, Math.min(1.5, 0.5 + thickness / 5));
  fill(ctx, path, paint);
  if (!isShaded && decals.length === 0) return;
  withSave(ctx, () => {
    ctx.clip(path);
    fill(ctx, path, "#fff6e01c");
    for (const [shape, colour] of decals) fill(ctx, pathOf(shape), colour);
    // Shifted, so that the shade gathers at the rear and the front edge stays bright.
    ctx.translate(0, -thickness / 9);
    for (const width of [0.7, 0.35]) trace(ctx, path, "#1a0a201a", width * thickness);
  });
}

function paintGlow(ctx: Context, { outline, paint }: Piece): void {
  const path = pathOf(outline);
  for (const width of [4, 2]) trace(ctx, path, `${paint}30`, width);
  fill(ctx, path, paint);
}

/** The context must be empty, as the wash and the shadows are composited with what is on it. */
export function paintPieces(ctx: Context, pieces: readonly Piece[], finish: Finish): void {
  const { wash, rim, rimWidth, glow } = FINISHES[finish];
  ctx.scale(0.01, 0.01);
  ctx.lineJoin = "round";
  const solids = pieces.filter(({ glows }) => !glows);
  const whole = new Path2D();
  for (const piece of solids) {
    paintSolid(ctx, piece);
    whole.addPath(pathOf(piece.outline));
  }
  ctx.globalCompositeOperation = "source-atop";
  ctx.fillStyle = wash;
  ctx.fillRect(-100, -100, 200, 200);

  ctx.globalCompositeOperation = "destination-over";
  trace(ctx, whole, rim, rimWidth);
  shadowed(ctx, 5, 0, () => {
    ctx.resetTransform();
    ctx.drawImage(ctx.canvas, 0, 0);
  });
  ctx.globalCompositeOperation = "source-over";
  ctx.globalAlpha = glow;
  for (const piece of pieces) if (piece.glows) paintGlow(ctx, piece);
}
