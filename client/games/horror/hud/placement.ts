import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { minBy, must, sum } from "../../../../shared/util/collections.ts";
import { clamp, type Point, type Rect, type Size } from "../../../board/geometry.ts";

/* Where what floats over the board goes. All is in the viewport's pixels. */

/** Between what floats and the viewport's edge. */
const MARGIN = 8;

/** An element's size, measured before each paint. */
export function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const { offsetWidth: width = 0, offsetHeight: height = 0 } = element.current ?? {};
    if (width !== size.width || height !== size.height) setSize({ width, height });
  });
  return size;
}

/** The area that two rectangles share. */
export function overlap(a: Rect, b: Rect): number {
  const along = (axis: "x" | "y", extent: "width" | "height") =>
    Math.max(0, Math.min(a[axis] + a[extent], b[axis] + b[extent]) - Math.max(a[axis], b[axis]));
  return Math.round(along("x", "width") * along("y", "height"));
}

function coveredBy(area: Rect, pieces: readonly Rect[]): number {
  return sum(pieces.map((piece) => overlap(area, piece)));
}

/**
 * The top left corner for a tip beside `target`, which it never covers. Of the places where most of it is in the
 * viewport, it takes the one that covers least of `pieces`, and of those the first on the preferred side.
 */
export function placeTip(
  tip: Size,
  target: Rect,
  viewport: Size,
  prefersBelow: boolean,
  pieces: readonly Rect[] = [],
): Point {
  // Centred on the target, or flush with either of its ends.
  const alignments = (axis: "x" | "y", extent: "width" | "height") =>
    [0.5, 0, 1].map((share) =>
      clamp(
        target[axis] + share * (target[extent] - tip[extent]),
        MARGIN,
        viewport[extent] - tip[extent] - MARGIN,
      ),
    );
  const [above, below] = [target.y - tip.height, target.y + target.height];
  const places = [
    ...(prefersBelow ? [below, above] : [above, below]).flatMap((y) =>
      alignments("x", "width").map((x) => ({ x, y, ...tip })),
    ),
    ...[target.x + target.width, target.x - tip.width].flatMap((x) =>
      alignments("y", "height").map((y) => ({ x, y, ...tip })),
    ),
  ];
  const shown = (place: Rect) => overlap(place, { x: 0, y: 0, ...viewport });
  const most = Math.max(...places.map(shown));
  const inView = places.filter((place) => shown(place) === most);
  return must(
    minBy(inView, (place) => coveredBy(place, pieces)),
    "place for the tip",
  );
}

/** The corner where a card covers least of `pieces`. Notices lie along the top, so the foot is preferred. */
export function emptiestCorner(card: Size, viewport: Size, pieces: readonly Rect[]): Rect {
  const corners = [viewport.height - card.height - MARGIN, MARGIN].flatMap((y) =>
    [MARGIN, viewport.width - card.width - MARGIN].map((x) => ({ x, y, ...card })),
  );
  return must(
    minBy(corners, (corner) => coveredBy(corner, pieces)),
    "corner",
  );
}
