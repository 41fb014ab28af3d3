import { shadowed, withSave } from "../../../../board/canvas/draw.ts";
import type { Context } from "../../../../board/canvas/sprite.ts";
import type { Outline } from "./outlines.ts";
import type { Piece } from "./pieces.ts";

/** A silhouette is a known monster on a dark square (rule 49). A corpse is drained and lies flat. */
export type Finish = "painted" | "silhouette" | "corpse";

const LINE = "#0a090d";
const MOONLIGHT = "#8d9ab3";
/** Over the whole figure, once it is painted. */
const WASHES: Record<Finish, string> = { painted: "#00000000", silhouette: "#07080cec", corpse: "#23221f94" };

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
  withSave(ctx, () => {
    ctx.globalCompositeOperation = "source-atop";
    for (const width of [0.75, 0.4]) trace(ctx, path, "#00000026", 1 + width * Math.min(thickness, 9));
  });
  trace(ctx, path, LINE, Math.min(1.7, 0.5 + thickness / 4));
  fill(ctx, path, paint);
  withSave(ctx, () => {
    ctx.clip(path);
    fill(ctx, path, "#fff6e01c");
    for (const [shape, colour] of decals) fill(ctx, pathOf(shape), colour);
    for (const width of [1, 0.75, 0.5, 0.25]) trace(ctx, path, "#1a0a2013", width * thickness);
    ctx.translate(0, 0.9);
    trace(ctx, path, "#ffffff30", Math.min(1, thickness / 6));
  });
}

function paintGlow(ctx: Context, { outline, paint }: Piece): void {
  const path = pathOf(outline);
  for (const width of [4, 2]) trace(ctx, path, `${paint}30`, width);
  fill(ctx, path, paint);
}

/** The context must be empty, as the wash and the shadows are composited with what is on it. */
export function paintPieces(ctx: Context, pieces: readonly Piece[], finish: Finish): void {
  ctx.scale(0.01, 0.01);
  ctx.lineJoin = "round";
  const solids = pieces.filter(({ glows }) => !glows);
  const whole = new Path2D();
  for (const piece of solids) {
    paintSolid(ctx, piece);
    whole.addPath(pathOf(piece.outline));
  }
  ctx.globalCompositeOperation = "source-atop";
  ctx.fillStyle = WASHES[finish];
  ctx.fillRect(-100, -100, 200, 200);
  if (finish === "corpse") return;

  ctx.globalCompositeOperation = "destination-over";
  shadowed(ctx, 5, 0, () => trace(ctx, whole, finish === "painted" ? LINE : MOONLIGHT, 3.4));
  ctx.globalCompositeOperation = "source-over";
  ctx.globalAlpha = finish === "painted" ? 1 : 0.45;
  for (const piece of pieces) if (piece.glows) paintGlow(ctx, piece);
}
