import { centreOf, type Rect } from "../geometry.ts";
import { withSave } from "./draw.ts";
import { type Art, bake, type Context, type Sprite } from "./sprite.ts";

/** A still scene: sprites from back to front, and the part of the board that they fill. */
export interface Drawing {
  readonly bounds: Rect;
  readonly sprites: readonly Sprite[];
}

export function drawingOf(art: Art): Drawing {
  const { width, height } = art;
  return { bounds: { x: -width / 2, y: -height / 2, width, height }, sprites: [{ art, x: 0, y: 0 }] };
}

/** A thin art, such as a wall, is baked at least this many pixels across, so that rounding does not thicken it. */
const LEAST_PIXELS = 24;

/** Paints a drawing without Phaser, centred and as large as fits in `area`, which is in pixels. */
export function paintDrawing(ctx: Context, { bounds, sprites }: Drawing, area: Rect): void {
  const zoom = Math.min(area.width / bounds.width, area.height / bounds.height);
  const [from, to] = [centreOf(bounds), centreOf(area)];
  const textures = new Map<string, HTMLCanvasElement>();

  function textureOf(art: Art, scale: number): HTMLCanvasElement {
    const key = `${scale}:${art.key}`;
    const density = Math.max(zoom * scale, LEAST_PIXELS / Math.min(art.width, art.height));
    const texture = textures.get(key) ?? bake({ ...art, density });
    textures.set(key, texture);
    return texture;
  }

  for (const { art, x, y, rotation = 0, scale = 1, length, alpha = 1, additive } of sprites) {
    const [width, height] = [zoom * (length ?? art.width * scale), zoom * art.height * scale];
    withSave(ctx, () => {
      ctx.translate(to.x + zoom * (x - from.x), to.y + zoom * (y - from.y));
      ctx.rotate(rotation);
      ctx.imageSmoothingQuality = "high";
      ctx.globalAlpha = alpha;
      ctx.globalCompositeOperation = additive ? "lighter" : "source-over";
      ctx.drawImage(textureOf(art, scale), -width / 2, -height / 2, width, height);
    });
  }
}
