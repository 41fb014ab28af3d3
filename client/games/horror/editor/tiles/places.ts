import { SIDES, squareKey } from "../../../../../shared/games/horror/state/geometry.ts";
import { doorwayOf } from "../../../../../shared/games/horror/state/layout.ts";
import { TILE_SIZE } from "../../../../../shared/games/horror/state/plan.ts";
import { minBy, must, times } from "../../../../../shared/util/collections.ts";
import type { Point } from "../../../../board/geometry.ts";
import { edgeCentre } from "../../layout.ts";

/** A square or an edge of a tile, by its middle on the board. An edge has a half in one coordinate. */
export type Place = Point;

export const ORIGIN = { x: 0, y: 0 };
export const LAST = TILE_SIZE - 1;
export const MIDDLE: Place = { x: LAST / 2, y: LAST / 2 };

const PLAN_SIZE = 2 * TILE_SIZE + 1;

/** The characters of a plan, row by row, with its corners. */
export const LATTICE: readonly (readonly Point[])[] = times(PLAN_SIZE, (down) =>
  times(PLAN_SIZE, (across) => ({ x: (across - 1) / 2, y: (down - 1) / 2 })),
);

export function characterOf({ x, y }: Place): [across: number, down: number] {
  return [2 * x + 1, 2 * y + 1];
}

export const isSquare = ({ x, y }: Point) => Number.isInteger(x) && Number.isInteger(y);
export const isEdge = ({ x, y }: Point) => Number.isInteger(x) !== Number.isInteger(y);
/** Whether an edge runs from north to south. */
export const isUpright = ({ x }: Place) => !Number.isInteger(x);

export const SQUARES = LATTICE.flat().filter(isSquare);
export const EDGES = LATTICE.flat().filter(isEdge);
export const DOORWAYS = SIDES.map((side) => edgeCentre(doorwayOf(ORIGIN, side)));

export function gapBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function nearestOf(places: readonly Place[], point: Point): Place {
  return must(
    minBy(places, (place) => gapBetween(place, point)),
    "place",
  );
}

export function distinctPlaces(places: readonly Place[]): Place[] {
  return [...new Map(places.map((place) => [squareKey(place), place])).values()];
}

/** How much more a step aside counts than a step ahead. */
const ASIDE = 3;

/** Where an arrow key leads: the nearest place that way, straight ahead for choice. */
export function nextPlace(places: readonly Place[], from: Place, way: Point): Place {
  const ahead = ({ x, y }: Place) => (x - from.x) * way.x + (y - from.y) * way.y;
  const aside = ({ x, y }: Place) => Math.abs((x - from.x) * way.y + (y - from.y) * way.x);
  const candidates = places.filter((place) => ahead(place) > 0);
  return minBy(candidates, (place) => ahead(place) + ASIDE * aside(place)) ?? from;
}
