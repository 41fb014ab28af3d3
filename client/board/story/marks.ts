import { must } from "../../../shared/util/collections.ts";
import { disc, line, polygon, shadowed, withSave } from "../canvas/draw.ts";
import { BAD, GOOD, NIGHT } from "../canvas/palette.ts";
import { type Art, type Context, type Sprite, squareArt } from "../canvas/sprite.ts";
import { boundsOf, centreOf, directionOf, inflate, lerpPoint, type Point } from "../geometry.ts";
import type { LineStyle, Mark } from "./story.ts";

/** A line has round caps, so a dash of no length is a dot. */
const DASHES = [
  [],
  [2.4, 2.2],
  [0, 1.8],
  [3.5, 2, 0, 2],
  [7, 2.4],
  [0, 1.5, 0, 3.6],
  [3.5, 1.8, 0, 1.8, 0, 1.8],
  [1.2, 1.8, 5, 1.8],
];

/** The width of a route's dark edge, in widths of its line. */
const CASING = 1.9;
const ARROWHEAD = 2;

export function lineStyle(place: number, colour: string): LineStyle {
  return { colour, dash: must(DASHES[place % DASHES.length], "dash") };
}

/** Strokes a curve through the first and last points, that rounds the corners between them. */
export function strokeRoute(ctx: Context, points: readonly Point[], style: LineStyle, width: number): void {
  const path = new Path2D();
  for (const [index, point] of points.entries()) {
    const halfWay = lerpPoint(point, points[index + 1] ?? point, 0.5);
    if (index === 0) path.moveTo(point.x, point.y);
    path.quadraticCurveTo(point.x, point.y, halfWay.x, halfWay.y);
  }
  const stroke = (colour: string, weight: number) => {
    Object.assign(ctx, { strokeStyle: colour, lineWidth: weight, lineCap: "round", lineJoin: "round" });
    ctx.stroke(path);
  };
  withSave(ctx, () => {
    stroke(NIGHT, CASING * width);
    stroke(`${style.colour}38`, width);
    ctx.setLineDash(style.dash.map((length) => length * width));
    stroke(style.colour, width);
  });
}

/** Each of `runs` hides those before it where they overlap, so that dashes never fill each other's gaps. */
export function routeSprite(runs: readonly (readonly Point[])[], style: LineStyle, width: number): Sprite {
  const bounds = inflate(boundsOf(runs.flat().map(({ x, y }) => ({ x, y, width: 0, height: 0 }))), 2 * width);
  const middle = centreOf(bounds);
  const paint = (ctx: Context) => {
    ctx.translate(-middle.x, -middle.y);
    for (const run of runs) strokeRoute(ctx, run, style, width);
  };
  const key = `route:${JSON.stringify([runs, style, width])}`;
  return { ...middle, art: { key, width: bounds.width, height: bounds.height, density: 64, paint } };
}

/** The head of a route of that width, at `to`. */
export function arrowhead(from: Point, to: Point, { colour }: LineStyle, width: number): Sprite {
  const art = squareArt(`arrowhead:${colour}`, (ctx) => {
    polygon(ctx, NIGHT, [0.5, 0], [-0.34, -0.48], [-0.34, 0.48]);
    polygon(ctx, colour, [0.32, 0], [-0.25, -0.33], [-0.25, 0.33]);
  });
  return { art, ...to, rotation: directionOf(from, to), scale: 2 * ARROWHEAD * width };
}

export function ringArt(colour: string): Art {
  return squareArt(`route-ring:${colour}`, (ctx) => {
    pointArt(colour).paint(ctx);
    disc(ctx, NIGHT, 0, 0, 0.2);
  });
}

export function pointArt(colour: string): Art {
  return squareArt(`route-point:${colour}`, (ctx) => {
    disc(ctx, NIGHT, 0, 0, 0.5);
    disc(ctx, colour, 0, 0, 0.38);
  });
}

export function ownedBy(owner: string, sprites: readonly Sprite[]): Mark[] {
  return sprites.map((sprite) => ({ ...sprite, owner }));
}

function fateBadge(key: string, colour: string, strokes: readonly (readonly [number, number])[][]) {
  return squareArt(key, (ctx) => {
    shadowed(ctx, 0.05, 0, () => disc(ctx, NIGHT, 0, 0, 0.46));
    disc(ctx, colour, 0, 0, 0.38);
    Object.assign(ctx, { lineCap: "round", lineJoin: "round" });
    for (const points of strokes) line(ctx, NIGHT, 0.12, ...points);
  });
}

export const FELL = fateBadge("fell", BAD, [
  [
    [-0.16, -0.16],
    [0.16, 0.16],
  ],
  [
    [0.16, -0.16],
    [-0.16, 0.16],
  ],
]);

export const SAFE = fateBadge("safe", GOOD, [
  [
    [-0.19, 0.02],
    [-0.05, 0.16],
    [0.19, -0.14],
  ],
]);
