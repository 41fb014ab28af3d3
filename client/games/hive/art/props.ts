import { box, disc, line, polygon, ring, withSave } from "../../../board/canvas/draw.ts";
import type { Context } from "../../../board/canvas/sprite.ts";

/*
 * The pieces that the districts' scenes are built from. A scene is seen from the side, and runs from -2 to 2
 * across and from -1.5 down to the ground.
 */

export const GROUND = 0.6;
export const IRON = "#17110f";
export const FAR = "#00000052";
export const RUST = "#7a3d20";
export const SODIUM = "#ffb347";

export function glow(ctx: Context, colour: string, x: number, y: number, radius: number): void {
  const light = ctx.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, `${colour}c0`);
  light.addColorStop(0.35, `${colour}48`);
  light.addColorStop(1, `${colour}00`);
  disc(ctx, light, x, y, radius);
}

export function lamp(ctx: Context, x: number, y: number, colour = SODIUM): void {
  glow(ctx, colour, x, y, 0.34);
  disc(ctx, "#fff3d6", x, y, 0.04);
}

/** A block that stands on the ground. */
export function block(ctx: Context, paint: string, x: number, top: number, width: number): void {
  box(ctx, paint, [x, top, width, GROUND - top]);
}

/** A block with windows, some of them lit. */
export function tenement(ctx: Context, x: number, top: number, width: number, light = SODIUM): void {
  block(ctx, IRON, x, top, width);
  for (let row = 0; top + 0.3 + row * 0.22 < GROUND; row++) {
    for (let column = 0; (column + 1) * 0.18 + 0.06 < width; column++) {
      const isLit = Math.sin(x * 31 + row * 7.3 + column * column * 4.1) > 0;
      box(ctx, isLit ? light : `${light}24`, [x + 0.09 + column * 0.18, top + 0.12 + row * 0.22, 0.09, 0.11]);
    }
  }
}

export function chimney(ctx: Context, x: number, top: number): void {
  for (let puff = 1; puff <= 4; puff++)
    disc(ctx, "#ffffff14", x + puff * 0.13, top - puff * 0.09, 0.08 + puff * 0.04);
  polygon(ctx, IRON, [x - 0.1, top], [x + 0.1, top], [x + 0.17, GROUND], [x - 0.17, GROUND]);
  box(ctx, RUST, [x - 0.125, top + 0.12, 0.25, 0.07]);
}

export function heap(ctx: Context, paint: string, x: number, top: number, reach: number): void {
  const shoulder = (top + GROUND) / 2;
  polygon(
    ctx,
    paint,
    [x - reach, GROUND],
    [x - reach * 0.45, shoulder - 0.1],
    [x - 0.12, top],
    [x + 0.14, top + 0.05],
    [x + reach * 0.5, shoulder + 0.08],
    [x + reach, GROUND],
  );
}

export function pipe(ctx: Context, ...points: (readonly [number, number])[]): void {
  line(ctx, IRON, 0.22, ...points);
  line(ctx, RUST, 0.13, ...points);
  for (const [x, y] of points) box(ctx, IRON, [x - 0.13, y - 0.13, 0.26, 0.26], 0.05);
}

/** Hangs between two points, and gives the points along it. */
export function cable(
  ctx: Context,
  [x1, y1]: readonly [number, number],
  [x2, y2]: readonly [number, number],
  sag: number,
) {
  const points = Array.from({ length: 13 }, (_, step) => {
    const t = step / 12;
    return [x1 + (x2 - x1) * t, y1 + (y2 - y1) * t + sag * 4 * t * (1 - t)] as const;
  });
  line(ctx, IRON, 0.03, ...points);
  return points;
}

export function pylon(ctx: Context, x: number, top: number, foot: number, paint = IRON): void {
  const rungs = Array.from(
    { length: 9 },
    (_, rung) => [x + ((rung % 2 ? foot : -foot) * rung) / 8, top + ((GROUND - top) * rung) / 8] as const,
  );
  line(ctx, paint, 0.05, [x - foot, GROUND], [x, top], [x + foot, GROUND]);
  line(ctx, paint, 0.03, ...rungs);
}

/** A fan, a valve or a vault's door. */
export function wheel(
  ctx: Context,
  x: number,
  y: number,
  radius: number,
  spokes: number,
  face: string,
): void {
  withSave(ctx, () => {
    ctx.translate(x, y);
    disc(ctx, face, 0, 0, radius);
    for (let spoke = 0; spoke < spokes; spoke++) {
      ctx.rotate((2 * Math.PI) / spokes);
      polygon(ctx, IRON, [0, 0], [radius, -radius * 0.2], [radius, radius * 0.16]);
    }
    ring(ctx, IRON, radius * 0.22, radius);
    ring(ctx, RUST, radius * 0.06, radius);
    disc(ctx, RUST, 0, 0, radius * 0.18);
  });
}

export function stall(ctx: Context, x: number, top: number, cloth: string): void {
  glow(ctx, SODIUM, x, top + 0.45, 0.55);
  line(ctx, IRON, 0.05, [x - 0.42, GROUND], [x - 0.42, top], [x + 0.42, top], [x + 0.42, GROUND]);
  block(ctx, IRON, x - 0.42, GROUND - 0.25, 0.84);
  for (let stripe = 0; stripe < 5; stripe++) {
    box(ctx, stripe % 2 ? "#d8c39a" : cloth, [x - 0.5 + stripe * 0.2, top - 0.05, 0.2, 0.26], 0.04);
  }
}

/** Something bright that pours from a height into a pool. */
export function fall(ctx: Context, colour: string, x: number, top: number, width: number): void {
  glow(ctx, colour, x, GROUND, 0.9);
  block(ctx, `${colour}c8`, x - width / 2, top, width);
  block(ctx, "#ffffff70", x - width / 4, top, width / 6);
  box(ctx, colour, [x - width * 1.6, GROUND - 0.06, width * 3.2, 0.12], 0.06);
}

export function dome(ctx: Context, paint: string, x: number, y: number, across: number, up: number): void {
  ctx.fillStyle = paint;
  ctx.beginPath();
  ctx.ellipse(x, y, across, up, 0, Math.PI, 0);
  ctx.fill();
}
