import { bake, type Sprite } from "../../../../client/board/canvas/sprite.ts";
import type { Point } from "../../../../client/board/geometry.ts";
import { memo } from "../../../../shared/util/cache.ts";

/** What a light map paints, taken from a canvas that only keeps it. */
const pixelsOf = memo((art: Sprite["art"]): Uint8ClampedArray => {
  let pixels: Uint8ClampedArray;
  const ctx = {
    setTransform() {},
    createImageData: (width, height) => ({ data: new Uint8ClampedArray(4 * width * height) }),
    putImageData({ data }) {
      pixels = data;
    },
  };
  bake(art, { getContext: () => ctx });
  return pixels;
});

/** The red, green and blue of these light maps at a point. At 1, a floor is shown as it is painted. */
export function colourAt(maps: readonly Sprite[], point: Point): number[] {
  const map = maps.find(
    ({ art, x, y }) => Math.max(Math.abs(point.x - x), Math.abs(point.y - y)) < art.width / 2,
  );
  if (!map) return [0, 0, 0];
  const { width, density } = map.art;
  const [column, row] = [point.x - map.x, point.y - map.y].map((offset) =>
    Math.floor((offset + width / 2) * density),
  );
  const first = 4 * (row * width * density + column);
  return [...pixelsOf(map.art).subarray(first, first + 3)].map((byte) => byte / 127.5);
}

export function levelAt(maps: readonly Sprite[], point: Point): number {
  return Math.max(...colourAt(maps, point));
}
