import { times } from "../../../../../../shared/util/collections.ts";
import { fadingDisc, fillPath, strokePath, withSave } from "../../../../../board/canvas/draw.ts";
import type { Context } from "../../../../../board/canvas/sprite.ts";
import type { Point } from "../../../../../board/geometry.ts";
import type { Random } from "../../random.ts";

/** A square's side, in a pen's units. */
export const SQUARE = 100;

const OUTLINE = "#090b0f";
const DROP_SHADOW = "#00000058";

/** `count` positions, `pitch` apart and centred on 0. */
export function spread(count: number, pitch: number): number[] {
  return times(count, (index) => (index - (count - 1) / 2) * pitch);
}

/** As many positions, about `pitch` apart, as fill `length`. */
export function along(length: number, pitch: number): number[] {
  const count = Math.max(1, Math.round(length / pitch));
  return spread(count, length / count);
}

/**
 * Draws props and decals. Shapes are placed by their centres, and paths are SVG path data. `block`, `drum`, `solid`
 * and `rod` stand up: they have an outline, a rim and a shadow, lit from the screen's top left however they are turned.
 */
export class Pen {
  readonly #ctx: Context;
  readonly random: Random;

  constructor(ctx: Context, random: Random) {
    this.#ctx = ctx;
    this.random = random;
  }

  /** A random number within `most` of 0. */
  jitter(most: number): number {
    return (2 * this.random() - 1) * most;
  }

  pick(colours: readonly string[]): string {
    return colours[Math.floor(this.random() * colours.length)] ?? OUTLINE;
  }

  at(x: number, y: number, degrees: number, draw: () => void, scale = 1): void {
    withSave(this.#ctx, () => {
      this.#ctx.translate(x, y);
      this.#ctx.rotate((degrees * Math.PI) / 180);
      this.scale(scale);
      draw();
    });
  }

  /** Holds until the enclosing `at`, or the painter, ends. */
  scale(x: number, y = x): void {
    this.#ctx.scale(x, y);
  }

  /** Draws `count` times, turned evenly about the origin. */
  around(count: number, draw: (index: number) => void): void {
    for (let index = 0; index < count; index++) this.at(0, 0, (360 * index) / count, () => draw(index));
  }

  /** Draws at `count` random places and angles in a box. */
  scatter(count: number, width: number, height: number, draw: (index: number) => void): void {
    for (let index = 0; index < count; index++) {
      this.at(this.jitter(width / 2), this.jitter(height / 2), this.jitter(180), () => draw(index));
    }
  }

  rect(colour: string, x: number, y: number, width: number, height: number, radius = 0): void {
    fillPath(this.#ctx, colour, rectangle(x, y, width, height, radius));
  }

  frame(
    colour: string,
    weight: number,
    x: number,
    y: number,
    width: number,
    height: number,
    radius = 0,
  ): void {
    this.#stroke(colour, weight, rectangle(x, y, width, height, radius));
  }

  dot(colour: string, x: number, y: number, radius: number, radiusY = radius): void {
    fillPath(this.#ctx, colour, ellipse(x, y, radius, radiusY));
  }

  ring(colour: string, weight: number, x: number, y: number, radius: number): void {
    this.#stroke(colour, weight, ellipse(x, y, radius, radius));
  }

  fill(colour: string, path: string): void {
    fillPath(this.#ctx, colour, new Path2D(path));
  }

  line(colour: string, weight: number, path: string): void {
    this.#stroke(colour, weight, new Path2D(path));
  }

  /** Fades out from its middle. `colour` has six digits. */
  glow(colour: string, x: number, y: number, radius: number, strength = "90"): void {
    fadingDisc(this.#ctx, colour + strength, x, y, radius);
  }

  block(colour: string, x: number, y: number, width: number, height: number, radius = 3): void {
    this.#raise(colour, rectangle(x, y, width, height, radius));
  }

  drum(colour: string, x: number, y: number, radius: number, radiusY = radius): void {
    this.#raise(colour, ellipse(x, y, radius, radiusY));
  }

  solid(colour: string, path: string): void {
    this.#raise(colour, new Path2D(path));
  }

  /** A pipe or a bar. */
  rod(colour: string, weight: number, data: string): void {
    const path = new Path2D(data);
    this.#shifted(4, () => this.#stroke(DROP_SHADOW, weight + 2, path));
    this.#stroke(OUTLINE, weight + 3.5, path);
    this.#stroke(colour, weight, path);
    this.#shifted(weight * 0.22, () => this.#stroke("#00000030", weight * 0.4, path));
    this.#shifted(weight * -0.2, () => this.#stroke("#ffffff40", weight * 0.22, path));
  }

  #raise(colour: string, path: Path2D): void {
    this.#shifted(4.5, () => fillPath(this.#ctx, DROP_SHADOW, path));
    this.#stroke(OUTLINE, 3.5, path);
    fillPath(this.#ctx, colour, path);
    withSave(this.#ctx, () => {
      this.#ctx.clip(path);
      this.#shifted(1.4, () => this.#stroke("#ffffff42", 2.4, path));
      this.#shifted(-2.2, () => this.#stroke("#00000038", 3.6, path));
    });
  }

  /** Draws moved away from the light. */
  #shifted(distance: number, draw: () => void): void {
    const { x, y } = this.#awayFromLight();
    this.at(x * distance, y * distance, 0, draw);
  }

  #awayFromLight(): Point {
    const { a, b } = this.#ctx.getTransform();
    const angle = 0.93 - Math.atan2(b, a);
    return { x: Math.cos(angle), y: Math.sin(angle) };
  }

  #stroke(colour: string, weight: number, path: Path2D): void {
    this.#ctx.lineCap = this.#ctx.lineJoin = "round";
    strokePath(this.#ctx, colour, weight, path);
  }
}

function rectangle(x: number, y: number, width: number, height: number, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x - width / 2, y - height / 2, width, height, radius);
  return path;
}

function ellipse(x: number, y: number, radiusX: number, radiusY: number): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
  return path;
}
