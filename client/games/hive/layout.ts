import { cached } from "../../../shared/util/cache.ts";
import { minBy, must, times } from "../../../shared/util/collections.ts";
import { boundsOf, centreOf, inflate, type Point, type Rect, type Size } from "../../board/geometry.ts";
import { SIGN_HEIGHT, Stage } from "./stage.ts";

export const DISTRICT: Size = { width: 4, height: 3 };
/** Half of the gap between two districts. */
export const GUTTER = 0.3;

const PITCH: Size = { width: DISTRICT.width + 2 * GUTTER, height: DISTRICT.height + 2 * GUTTER };
const RESERVE_HEADING = 1.2;
/** The fewest columns or rows that leave a shaft inside the ring. */
const NARROWEST = 3;
/** The smallest ring can also stand in two columns, with a shaft of this width between them. */
const AISLE = 1.6;
/** With this much more between three columns, their shaft holds a close-up. */
const SPREAD = 1;
/** A taller grid is not spread, as its ring also fits round one with a wide shaft. */
const TALLEST_SPREAD = 5;
/** Below this scale, in pixels to a board unit, three tokens in a district are narrower than a finger each. */
const LEGIBLE = 34.5;

/** The squarest grid has the largest close-up, so it is kept unless another is this much larger. */
const SQUARE_WORTH = 1.1;

/** The ring runs clockwise round the edge of a grid, which fills a screen far better than a circle does. */
export class Layout extends Stage {
  readonly board: Rect;
  /** The space inside the ring, where teams wait to deploy. */
  readonly shaft: Rect;
  /** Whether the shaft is large enough for a close-up. */
  readonly isRoomy: boolean;

  constructor(ring: number, columns: number, rows: number, aisle = columns < NARROWEST ? AISLE : 0) {
    const [right, bottom, { width, height }] = [columns - 1, rows - 1, PITCH];
    // An odd ring's bottom row is one short, and is centred.
    const short = ring % 2;
    const cells = [
      ...times(columns, (column) => ({ x: column, y: 0 })),
      ...times(rows - 2, (row) => ({ x: right, y: row + 1 })),
      ...times(columns - short, (column) => ({ x: right - column - short / 2, y: bottom })),
      ...times(rows - 2, (row) => ({ x: 0, y: bottom - row - 1 })),
    ];
    const plots = cells.map(({ x, y }, at) => {
      const bounds = {
        x: x * (width + aisle) - DISTRICT.width / 2,
        y: y * height - DISTRICT.height / 2,
        ...DISTRICT,
      };
      return { at, bounds, zoom: 1, largestToken: 1.1 };
    });
    const shaft = {
      x: width / 2,
      y: height / 2,
      width: (columns - 2) * width + right * aisle,
      height: (rows - 2) * height,
    };
    super(plots, { ...shaft, y: shaft.y + RESERVE_HEADING, height: shaft.height - RESERVE_HEADING });
    this.board = inflate(boundsOf(plots.map(({ bounds }) => bounds)), 0.36);
    this.shaft = shaft;
    this.isRoomy = rows > NARROWEST && shaft.width > width;
  }

  boundsOf(at: number): Rect {
    return must(this.plots[at], `location ${at}`).bounds;
  }

  centreOf(at: number): Point {
    return centreOf(this.boundsOf(at));
  }

  signOf(at: number): Point {
    const { x, y } = this.centreOf(at);
    return { x, y: y + (DISTRICT.height - SIGN_HEIGHT) / 2 };
  }

  /** The scale at which a viewport just holds the board. */
  scaleIn({ width, height }: Size): number {
    return Math.min(width / this.board.width, height / this.board.height);
  }

  /** The point of another layout that shows the same place. */
  pointIn(other: Layout, point: Point): Point {
    const plot = this.plotAt(point, GUTTER);
    return plot
      ? projected(point, plot.bounds, other.boundsOf(plot.at))
      : projected(point, this.shaft, other.shaft);
  }
}

/** The point that lies in `to` as the given one does in `from`. */
export function projected({ x, y }: Point, from: Rect, to: Rect): Point {
  return {
    x: to.x + ((x - from.x) * to.width) / from.width,
    y: to.y + ((y - from.y) * to.height) / from.height,
  };
}

const gridsByRing = new Map<number, readonly Layout[]>();
const layoutsByRing = new Map<number, readonly Layout[]>();

/** The columns and the rows of a ring's grid, added up. */
const sidesOf = (ring: number) => Math.ceil(ring / 2) + 2;

/** Every grid that a ring fits round, from the tallest to the widest. */
function gridsOf(ring: number): readonly Layout[] {
  const sides = sidesOf(ring);
  const fewest = sides === 2 * NARROWEST ? 2 : NARROWEST;
  return cached(gridsByRing, ring, () =>
    times(
      sides - NARROWEST - fewest + 1,
      (index) => new Layout(ring, fewest + index, sides - fewest - index),
    ),
  );
}

/** The grids and, for a middling ring, the one of three columns spread apart. */
function layoutsOf(ring: number): readonly Layout[] {
  const rows = sidesOf(ring) - NARROWEST;
  const canSpread = rows > NARROWEST && rows <= TALLEST_SPREAD;
  return cached(layoutsByRing, ring, () =>
    canSpread ? [...gridsOf(ring), new Layout(ring, NARROWEST, rows, SPREAD)] : gridsOf(ring),
  );
}

/** The squarest. Pings and lessons use its coordinates, so that they mean the same on every screen. */
export function layoutOf(ring: number): Layout {
  const layouts = gridsOf(ring);
  return must(layouts[Math.floor(layouts.length / 2)], `layout for a ring of ${ring}`);
}

/** The one that fills a viewport best, unless that is neither legible nor has room for a close-up. */
export function layoutFor(ring: number, viewport: Size): Layout {
  const usable = layoutsOf(ring).filter((layout) => layout.isRoomy || layout.scaleIn(viewport) >= LEGIBLE);
  const candidates = usable.length > 0 ? usable : layoutsOf(ring);
  return must(
    minBy(candidates, (layout) => -layout.scaleIn(viewport) * (layout === layoutOf(ring) ? SQUARE_WORTH : 1)),
    "layout",
  );
}
