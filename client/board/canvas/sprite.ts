import { lerp, type Point, type Size } from "../geometry.ts";

export type Context = CanvasRenderingContext2D;

/** A drawing that is painted once into a texture. Its size is in board units. */
export interface Art extends Size {
  /** Arts with the same key must look the same. */
  readonly key: string;
  /** Texture pixels to a board unit. Sides that come to a power of two stay smooth when zoomed out. */
  readonly density: number;
  /** Its texture is freed as soon as no sprite shows it. */
  readonly transient?: boolean;
  /** Arts with the same slot share one texture, which is painted again while it is in view. They are of one size, and shown one at a time. */
  readonly slot?: string;
  /** The context is scaled to board units, with its origin at the art's centre. */
  paint(ctx: Context): void;
}

/** An art, positioned by its centre. A scene is a list of these, from back to front. */
export interface Sprite extends Point {
  readonly art: Art;
  /** Radians, clockwise. */
  readonly rotation?: number;
  readonly scale?: number;
  /** Stretches it to this width, whatever its scale. */
  readonly length?: number;
  readonly alpha?: number;
  /** Drawn with additive blending. */
  readonly additive?: boolean;
  /** Lights what is under it: black hides that, mid grey leaves it as it is, and white doubles it. */
  readonly illuminates?: boolean;
  /** Multiplies its colours, as 0xRRGGBB. It takes WebGL, so no fact may depend on it. */
  readonly tint?: number | undefined;
  /** Keyframes that it passes through every few seconds, from rest and back, unless motion is reduced. */
  readonly idle?: readonly IdleKeyframe[];
}

/** Offsets from a sprite's own values. Those of `scale` and `alpha` are shares of them. */
export type IdleKeyframe = Partial<Pick<Sprite, "x" | "y" | "rotation" | "scale" | "alpha">>;

/** A sprite, `progress` of the way through its `idle` keyframes. */
export function idling(sprite: Sprite, progress: number): Sprite {
  const { idle, x, y, rotation = 0, scale = 1, alpha = 1 } = sprite;
  if (!idle) return sprite;
  const travelled = progress * (idle.length + 1);
  const next = Math.floor(travelled);
  const offset = (name: keyof IdleKeyframe) =>
    lerp(idle[next - 1]?.[name] ?? 0, idle[next]?.[name] ?? 0, travelled % 1);
  return {
    ...sprite,
    x: x + offset("x"),
    y: y + offset("y"),
    rotation: rotation + offset("rotation"),
    scale: scale * (1 + offset("scale")),
    alpha: alpha * (1 + offset("alpha")),
  };
}

/** An art stretched from one point to another. */
export function stretched(art: Art, from: Point, to: Point): Sprite {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return {
    art,
    x: from.x + dx / 2,
    y: from.y + dy / 2,
    rotation: Math.atan2(dy, dx),
    length: Math.hypot(dx, dy),
  };
}

/** Privacy settings can disable the canvas. A 2D context is enough, as Phaser falls back to it without WebGL. */
export function canDraw(): boolean {
  return document.createElement("canvas").getContext("2d") !== null;
}

export function bake(art: Art, canvas = document.createElement("canvas")): HTMLCanvasElement {
  canvas.width = Math.round(art.width * art.density);
  canvas.height = Math.round(art.height * art.density);
  // Kept off the GPU: it is painted once and then read back to be uploaded.
  const ctx = canvas.getContext("2d", { willReadFrequently: true });
  if (!ctx) throw new Error("This browser cannot draw on a canvas");
  ctx.setTransform(art.density, 0, 0, art.density, canvas.width / 2, canvas.height / 2);
  art.paint(ctx);
  return canvas;
}

/** An art that covers one square. A square is the board's unit, and its middle is at its x and y. */
export function squareArt(key: string, paint: Art["paint"]): Art {
  return { key, width: 1, height: 1, density: 256, paint };
}
