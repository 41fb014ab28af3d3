import { fillPath, shadowed, strokePath, withSave } from "../../../../board/canvas/draw.ts";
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
    strokePath(ctx, "#0000002c", 1 + 0.6 * Math.min(thickness, 8), path);
    ctx.globalCompositeOperation = "source-over";
  }
  strokePath(ctx, `${LINE}c0`, Math.min(1.5, 0.5 + thickness / 5), path);
  fillPath(ctx, paint, path);
  if (!isShaded && decals.length === 0) return;
  withSave(ctx, () => {
    ctx.clip(path);
    fillPath(ctx, "#fff6e01c", path);
    for (const [shape, colour] of decals) fillPath(ctx, colour, pathOf(shape));
    // Shifted, so that the shade gathers at the rear and the front edge stays bright.
    ctx.translate(0, -thickness / 9);
    for (const width of [0.7, 0.35]) strokePath(ctx, "#1a0a201a", width * thickness, path);
  });
}

function paintGlow(ctx: Context, { outline, paint }: Piece): void {
  const path = pathOf(outline);
  for (const width of [4, 2]) strokePath(ctx, `${paint}30`, width, path);
  fillPath(ctx, paint, path);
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
  strokePath(ctx, rim, rimWidth, whole);
  shadowed(ctx, 5, 0, () => {
    ctx.resetTransform();
    ctx.drawImage(ctx.canvas, 0, 0);
  });
  ctx.globalCompositeOperation = "source-over";
  ctx.globalAlpha = glow;
  for (const piece of pieces) if (piece.glows) paintGlow(ctx, piece);
}
