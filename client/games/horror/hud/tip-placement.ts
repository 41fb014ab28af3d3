import { clamp, middleOf, type Point, type Rect, type Size } from "../../../board/space.ts";

/** In pixels, between a tip and the viewport's edge. */
const MARGIN = 8;

/**
 * The top left corner for a tip beside `target`, on the first side where it fits in the viewport. Where it
 * fits on none, it goes where least of it is cut off. It never covers the target.
 */
export function placeTip(tip: Size, target: Rect, viewport: Size, prefersBelow: boolean): Point {
  const middle = middleOf(target);
  const x = clamp(middle.x - tip.width / 2, MARGIN, viewport.width - tip.width - MARGIN);
  const y = clamp(middle.y - tip.height / 2, MARGIN, viewport.height - tip.height - MARGIN);
  const above = { x, y: target.y - tip.height };
  const below = { x, y: target.y + target.height };
  const beside = [
    { x: target.x + target.width, y },
    { x: target.x - tip.width, y },
  ];
  const visible = (start: number, length: number, room: number) =>
    Math.max(0, Math.min(start + length, room) - Math.max(start, 0));
  const areaShown = (at: Point) =>
    Math.round(visible(at.x, tip.width, viewport.width) * visible(at.y, tip.height, viewport.height));
  return [...(prefersBelow ? [below, above] : [above, below]), ...beside].reduce((best, each) =>
    areaShown(each) > areaShown(best) ? each : best,
  );
}
