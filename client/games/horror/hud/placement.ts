import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { minBy, must, sum } from "../../../../shared/util/collections.ts";
import {
  boundsOf,
  centreOf,
  clamp,
  intersection,
  type Point,
  type Rect,
  type Size,
} from "../../../board/geometry.ts";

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
  const { width, height } = intersection(a, b);
  return Math.round(width * height);
}

function coveredBy(area: Rect, pieces: readonly Rect[]): number {
  return sum(pieces.map((piece) => overlap(area, piece)));
}

/** What a tip is about, and what it should leave in view. */
export interface Subject {
  /** It is never covered. */
  readonly target: Rect;
  /** The acting model. The path or the shot lies between the two. */
  readonly source: Rect;
  readonly pieces: readonly Rect[];
}

/**
 * The top left corner for a tip. Of the places where most of it is in the viewport, it takes the one that covers
 * least, and of those the first on the far side from the source.
 */
export function placeTip(tip: Size, viewport: Size, { target, source, pieces }: Subject): Point {
  const span = boundsOf([target, source]);
  // Centred on the target, or flush with either of its ends.
  const alignments = (axis: "x" | "y", extent: "width" | "height") =>
    [0.5, 0, 1].map((share) =>
      clamp(
        target[axis] + share * (target[extent] - tip[extent]),
        MARGIN,
        viewport[extent] - tip[extent] - MARGIN,
      ),
    );
  const placesAround = (area: Rect): Rect[] => {
    const [above, below] = [area.y - tip.height, area.y + area.height];
    const isHeadingDown = centreOf(target).y > centreOf(source).y;
    return [
      ...(isHeadingDown ? [below, above] : [above, below]).flatMap((y) =>
        alignments("x", "width").map((x) => ({ x, y, ...tip })),
      ),
      ...[area.x + area.width, area.x - tip.width].flatMap((x) =>
        alignments("y", "height").map((y) => ({ x, y, ...tip })),
      ),
    ];
  };
  const places = [target, span].flatMap(placesAround);
  const shown = (place: Rect) => overlap(place, { x: 0, y: 0, ...viewport });
  const most = Math.max(...places.map(shown));
  const inView = places.filter((place) => shown(place) === most);
  return must(
    minBy(inView, (place) => coveredBy(place, [span, ...pieces])),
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

/** How far a card in the middle of the viewport's foot has to rise to be clear of `pieces`. It is 0 if it cannot be. */
export function riseClear(card: Size, viewport: Size, pieces: readonly Rect[]): number {
  const foot = { x: (viewport.width - card.width) / 2, y: viewport.height - card.height - MARGIN, ...card };
  const tops = [foot.y, ...pieces.map(({ y }) => y - card.height)].filter((y) => y >= 0 && y <= foot.y);
  const clear = tops.filter((y) => coveredBy({ ...foot, y }, pieces) === 0);
  return clear.length > 0 ? foot.y - Math.max(...clear) : 0;
}
