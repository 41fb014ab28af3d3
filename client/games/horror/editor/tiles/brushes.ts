import type { TileCard } from "../../../../../shared/games/horror/content/cards.ts";
import type { Decal, Prop } from "../../../../../shared/games/horror/content/props.ts";
import { must, times } from "../../../../../shared/util/collections.ts";
import { lerpPoint, type Point } from "../../../../board/geometry.ts";
import {
  DOORWAYS,
  distinctPlaces,
  EDGES,
  gapBetween,
  isEdge,
  isUpright,
  nearestOf,
  type Place,
  SQUARES,
} from "./places.ts";
import {
  blankAt,
  decalIndexAt,
  isWall,
  markAt,
  propAt,
  STARTS,
  wallAt,
  withDecal,
  withDecals,
  withMark,
  withProp,
  withStart,
} from "./tile-edits.ts";

/** Where the pointer or the cursor has been since it was pressed, in the board's units. It is never empty. */
export type Trail = readonly Point[];

export interface Brush {
  /** Where the keyboard's cursor can stand. */
  readonly stops: readonly Place[];
  placesOf(trail: Trail, tile: TileCard): Place[];
  paint(tile: TileCard, places: readonly Place[]): TileCard;
}

const EVERYWHERE = [...SQUARES, ...EDGES];
/** A press that strays less than this is a click. */
const DRAG = 0.45;
/** How near the eraser must come to a wall or a door. Any further, and it takes what is on the square. */
const ERASER_REACH = 0.26;
const SAMPLES_PER_SQUARE = 5;

const endsOf = (trail: Trail) => [must(trail[0], "start"), must(trail.at(-1), "end")] as const;

/** A quick pointer reports few points, so the gaps are filled in. */
function sampled(trail: Trail): Point[] {
  return trail.flatMap((to, index) => {
    const from = trail[index - 1] ?? to;
    const steps = Math.max(1, Math.ceil(gapBetween(from, to) * SAMPLES_PER_SQUARE));
    return times(steps, (step) => lerpPoint(from, to, (step + 1) / steps));
  });
}

const squaresAlong = (trail: Trail) =>
  distinctPlaces(sampled(trail).map((point) => nearestOf(SQUARES, point)));
const lastOf = (places: readonly Place[]) => (trail: Trail) => [nearestOf(places, endsOf(trail)[1])];

/** A click takes the nearest edge. A drag takes a straight run, along the line of the grid nearest its start. */
function edgesAlong(trail: Trail): Place[] {
  const [from, to] = endsOf(trail);
  if (gapBetween(from, to) < DRAG) return [nearestOf(EDGES, from)];
  const isVertical = Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
  const [along, across] = isVertical ? (["y", "x"] as const) : (["x", "y"] as const);
  const parallel = EDGES.filter((edge) => isUpright(edge) === isVertical);
  const line = nearestOf(parallel, from)[across];
  const [low, high] = [Math.min(from[along], to[along]), Math.max(from[along], to[along])];
  // An edge counts once the run is a quarter of the way into it, so that one from corner to corner does not overshoot.
  return parallel.filter(
    (edge) => edge[across] === line && edge[along] > low - 0.25 && edge[along] < high + 0.25,
  );
}

function squaresBetween(trail: Trail): Place[] {
  const [from, to] = endsOf(trail);
  const [a, b] = [nearestOf(SQUARES, from), nearestOf(SQUARES, to)];
  return SQUARES.filter(({ x, y }) => (x - a.x) * (x - b.x) <= 0 && (y - a.y) * (y - b.y) <= 0);
}

function cleared(tile: TileCard, places: readonly Place[]): TileCard {
  return places.reduce((each, place) => withMark(each, place, blankAt(place)), tile);
}

/** Painting what is all there already takes it away. */
function toggling(
  isThere: (tile: TileCard, place: Place) => boolean,
  put: (tile: TileCard, place: Place) => TileCard,
): Brush["paint"] {
  return (tile, places) =>
    places.every((place) => isThere(tile, place)) ? cleared(tile, places) : places.reduce(put, tile);
}

function marking(mark: string): Brush["paint"] {
  return toggling(
    (tile, place) => markAt(tile, place) === mark,
    (tile, place) => withMark(tile, place, mark),
  );
}

const doorBrush = (mark: string): Brush => ({
  stops: DOORWAYS,
  placesOf: lastOf(DOORWAYS),
  paint: marking(mark),
});
const squareBrush = (paint: Brush["paint"]): Brush => ({ stops: SQUARES, placesOf: squaresAlong, paint });

/** A stroke that begins on a wall or a door takes only those, and any other takes only what is on squares. */
function erasedAlong(trail: Trail, tile: TileCard): Place[] {
  const drawn = EDGES.filter((edge) => markAt(tile, edge) !== blankAt(edge));
  const edgesNear = (point: Point) =>
    drawn.filter((edge) => {
      const [dx, dy] = [Math.abs(edge.x - point.x), Math.abs(edge.y - point.y)];
      return isUpright(edge) ? dx < ERASER_REACH && dy < 0.5 : dy < ERASER_REACH && dx < 0.5;
    });
  const [from, to] = endsOf(trail);
  const first = edgesNear(from);
  if (first.length === 0) return trail.length === 1 && isEdge(from) ? [from] : squaresAlong(trail);
  return gapBetween(from, to) < DRAG ? [nearestOf(first, from)] : edgesAlong(trail);
}

/** On a square with nothing else, it lifts the top decal. */
function erased(tile: TileCard, places: readonly Place[]): TileCard {
  const [only, ...others] = places;
  const after = cleared(tile, places);
  if (after !== tile || !only || isEdge(only) || others.length > 0) return after;
  const top = decalIndexAt(tile, only);
  return top < 0 ? tile : withDecals(tile, (tile.look.decals ?? []).toSpliced(top, 1));
}

export const BRUSHES = {
  wall: {
    stops: EVERYWHERE,
    placesOf: edgesAlong,
    paint: toggling(
      (tile, edge) => isWall(markAt(tile, edge)),
      (tile, edge) => withMark(tile, edge, wallAt(edge)),
    ),
  },
  door: doorBrush("d"),
  blockedDoor: doorBrush("b"),
  wayOut: doorBrush("k"),
  spawn: squareBrush(marking("z")),
  search: squareBrush(marking("?")),
  spot: { stops: SQUARES, placesOf: lastOf(SQUARES), paint: marking("*") },
  start: squareBrush(toggling((tile, square) => STARTS.includes(markAt(tile, square)), withStart)),
  erase: { stops: EVERYWHERE, placesOf: erasedAlong, paint: erased },
} satisfies Record<string, Brush>;

export function propBrush(prop: Prop): Brush {
  return squareBrush(
    toggling(
      (tile, square) => propAt(tile, square) === prop,
      (tile, square) => withProp(tile, square, prop),
    ),
  );
}

export function decalBrush(decal: Decal): Brush {
  return {
    stops: SQUARES,
    placesOf: squaresBetween,
    paint: (tile, squares) => withDecal(tile, squares, decal),
  };
}

export function stroked(tile: TileCard, brush: Brush, trail: Trail): TileCard {
  return brush.paint(tile, brush.placesOf(trail, tile));
}
