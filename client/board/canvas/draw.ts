import type { Context } from "./sprite.ts";

type Paint = Context["fillStyle"];
type Box = readonly [x: number, y: number, width: number, height: number];

/** The side of the view box that every game icon is drawn in. */
const ICON_BOX = 512;
/** Browsers round tiny fonts badly, so text is set at this size and scaled down. */
const FONT_PIXELS = 100;
const FONT = `600 ${FONT_PIXELS}px "Barlow Condensed", sans-serif`;

/** Textures are painted once, so the font must be there first. Without it the fallback will do. */
export async function loadCanvasFont(): Promise<void> {
  await Promise.allSettled([document.fonts.load(FONT)]);
}

/** Runs `draw` between the context's `save` and `restore`. */
export function withSave(ctx: Context, draw: () => void): void {
  ctx.save();
  draw();
  ctx.restore();
}

export function box(ctx: Context, paint: Paint, [x, y, width, height]: Box, radius = 0): void {
  ctx.fillStyle = paint;
  ctx.beginPath();
  ctx.roundRect(x, y, width, height, radius);
  ctx.fill();
}

export function frame(
  ctx: Context,
  paint: Paint,
  weight: number,
  [x, y, width, height]: Box,
  radius = 0,
): void {
  ctx.beginPath();
  ctx.roundRect(x, y, width, height, radius);
  stroke(ctx, paint, weight);
}

export function disc(ctx: Context, paint: Paint, x: number, y: number, radius: number): void {
  ctx.fillStyle = paint;
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.fill();
}

export function ring(ctx: Context, paint: Paint, weight: number, radius: number): void {
  ctx.beginPath();
  ctx.arc(0, 0, radius, 0, 2 * Math.PI);
  stroke(ctx, paint, weight);
}

export function line(
  ctx: Context,
  paint: Paint,
  weight: number,
  ...points: (readonly [number, number])[]
): void {
  ctx.beginPath();
  for (const [x, y] of points) ctx.lineTo(x, y);
  stroke(ctx, paint, weight);
}

export function polygon(ctx: Context, paint: Paint, ...points: (readonly [number, number])[]): void {
  ctx.fillStyle = paint;
  ctx.beginPath();
  for (const [x, y] of points) ctx.lineTo(x, y);
  ctx.fill();
}

export function fillPath(ctx: Context, paint: Paint, path: Path2D): void {
  ctx.fillStyle = paint;
  ctx.fill(path);
}

export function strokePath(ctx: Context, paint: Paint, weight: number, path: Path2D): void {
  ctx.strokeStyle = paint;
  ctx.lineWidth = weight;
  ctx.stroke(path);
}

/** The SVG path data of an ellipse. */
export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}

/** A disc that is `colour`, in six or eight hex digits, out to `core`, and then fades away to its rim. */
export function fadingDisc(
  ctx: Context,
  colour: string,
  x: number,
  y: number,
  radius: number,
  core = 0,
): void {
  const gradient = ctx.createRadialGradient(x, y, core, x, y, radius);
  gradient.addColorStop(0, colour);
  gradient.addColorStop(1, `${colour.slice(0, 7)}00`);
  disc(ctx, gradient, x, y, radius);
}

/** Draws with a shadow. A canvas measures shadows in pixels; these are in the context's current units. */
export function shadowed(ctx: Context, blur: number, drop: number, draw: () => void): void {
  const { a, b } = ctx.getTransform();
  const density = Math.hypot(a, b);
  withSave(ctx, () => {
    ctx.shadowColor = "#000000d0";
    ctx.shadowBlur = blur * density;
    ctx.shadowOffsetX = (drop * density) / 2;
    ctx.shadowOffsetY = drop * density;
    draw();
  });
}

/** Fills the paths of a game icon's SVG, centred on the origin. */
export function icon(ctx: Context, paint: Paint, svg: string, size: number): void {
  withSave(ctx, () => {
    ctx.fillStyle = paint;
    ctx.translate(-size / 2, -size / 2);
    ctx.scale(size / ICON_BOX, size / ICON_BOX);
    for (const [, path] of svg.matchAll(/ d="([^"]+)"/g)) ctx.fill(new Path2D(path));
  });
}

/** Writes centred on the origin. */
export function drawText(ctx: Context, paint: Paint, text: string, size: number, maxWidth?: number): void {
  const scale = size / FONT_PIXELS;
  withSave(ctx, () => {
    ctx.scale(scale, scale);
    ctx.font = FONT;
    ctx.fillStyle = paint;
    ctx.textAlign = "center";
    ctx.fillText(text, 0, ctx.measureText("H").actualBoundingBoxAscent / 2, maxWidth && maxWidth / scale);
  });
}

function stroke(ctx: Context, paint: Paint, weight: number): void {
  ctx.strokeStyle = paint;
  ctx.lineWidth = weight;
  ctx.stroke();
}
