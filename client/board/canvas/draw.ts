import type { Pen } from "./sprite.ts";

type Paint = Pen["fillStyle"];
type Box = readonly [x: number, y: number, width: number, height: number];

/** The side of the view box that every game icon is drawn in. */
const ICON_BOX = 512;
/** Browsers round tiny fonts badly, so text is set at this size and scaled down. */
const FONT_PIXELS = 100;
const FONT = `600 ${FONT_PIXELS}px "Barlow Condensed", sans-serif`;

/** Textures are painted once, so the font must be there first. Without it the fallback will do. */
export async function loadLettering(): Promise<void> {
  await Promise.allSettled([document.fonts.load(FONT)]);
}

/** Draws, then puts the pen back as it was. */
export function aside(pen: Pen, draw: () => void): void {
  pen.save();
  draw();
  pen.restore();
}

export function box(pen: Pen, paint: Paint, [x, y, width, height]: Box, radius = 0): void {
  pen.fillStyle = paint;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

export function frame(pen: Pen, paint: Paint, weight: number, [x, y, width, height]: Box, radius = 0): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  stroke(pen, paint, weight);
}

export function disc(pen: Pen, paint: Paint, x: number, y: number, radius: number): void {
  pen.fillStyle = paint;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

export function ring(pen: Pen, paint: Paint, weight: number, radius: number): void {
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  stroke(pen, paint, weight);
}

export function line(pen: Pen, paint: Paint, weight: number, ...points: (readonly [number, number])[]): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  stroke(pen, paint, weight);
}

export function polygon(pen: Pen, paint: Paint, ...points: (readonly [number, number])[]): void {
  pen.fillStyle = paint;
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.fill();
}

/** Draws with a shadow. A canvas measures shadows in pixels; these are in the pen's units. */
export function shadowed(pen: Pen, blur: number, drop: number, draw: () => void): void {
  const { a, b } = pen.getTransform();
  const density = Math.hypot(a, b);
  aside(pen, () => {
    pen.shadowColor = "#000000d0";
    pen.shadowBlur = blur * density;
    pen.shadowOffsetX = (drop * density) / 2;
    pen.shadowOffsetY = drop * density;
    draw();
  });
}

/** Fills the paths of a game icon's SVG, centred on the pen's origin. */
export function icon(pen: Pen, paint: Paint, svg: string, size: number): void {
  aside(pen, () => {
    pen.fillStyle = paint;
    pen.translate(-size / 2, -size / 2);
    pen.scale(size / ICON_BOX, size / ICON_BOX);
    for (const [, path] of svg.matchAll(/ d="([^"]+)"/g)) pen.fill(new Path2D(path));
  });
}

/** Writes centred on the pen's origin. */
export function lettering(pen: Pen, paint: Paint, text: string, size: number, maxWidth?: number): void {
  const scale = size / FONT_PIXELS;
  aside(pen, () => {
    pen.scale(scale, scale);
    pen.font = FONT;
    pen.fillStyle = paint;
    pen.textAlign = "center";
    pen.fillText(text, 0, pen.measureText("H").actualBoundingBoxAscent / 2, maxWidth && maxWidth / scale);
  });
}

function stroke(pen: Pen, paint: Paint, weight: number): void {
  pen.strokeStyle = paint;
  pen.lineWidth = weight;
  pen.stroke();
}
