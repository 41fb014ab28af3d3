import { neighbour, SIDES, type Square, squareKey } from "../../../../shared/games/horror/state/geometry.ts";
import { gridOf } from "../../../../shared/games/horror/state/grid.ts";
import { modelAt } from "../../../../shared/games/horror/state/models.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import type { Art, Sprite } from "../../../board/canvas/sprite.ts";
import { RANGE_CORNER, RANGE_NOTCH, RANGE_SIDE } from "../art/range.ts";

type Area = Map<string, Square>;

/** The four squares around a square's north-west corner, clockwise from itself. */
const AROUND = [
  { x: 0, y: 0 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
  { x: 0, y: -1 },
];

/** One outline around the squares that a model can walk to, by marching squares. */
export function rangeSprites(table: Table, from: Square, ends: readonly Square[]): Sprite[] {
  if (ends.length === 0) return [];
  const area = withObstacles(table, areaOf([from, ...ends]));
  const corners = areaOf(
    [...area.values()].flatMap(({ x, y }) => AROUND.map((way) => ({ x: x - way.x, y: y - way.y }))),
  );
  return [...corners.values()].flatMap(({ x, y }) => {
    const inside = AROUND.map((way) => area.has(squareKey({ x: x + way.x, y: y + way.y })));
    return inside.flatMap((_, turns) => {
      const art = pieceFor([...inside.slice(turns), ...inside.slice(0, turns)]);
      return art ? { art, x: x - 0.5, y: y - 0.5, rotation: (turns * Math.PI) / 2 } : [];
    });
  });
}

function pieceFor([southEast, southWest, northWest, northEast]: readonly boolean[]): Art | undefined {
  if (!southEast) return undefined;
  if (!southWest) return northEast ? undefined : RANGE_CORNER;
  if (northWest) return undefined;
  return northEast ? RANGE_NOTCH : RANGE_SIDE;
}

function areaOf(squares: readonly Square[]): Area {
  return new Map(squares.map((square) => [squareKey(square), square]));
}

/** A hole of at most this many squares may be filled. The search gives up beyond it, as the outside has no end. */
const LARGEST_HOLE = 9;

/** Fills the holes that hold only furniture and models, which would each get an outline of their own. */
function withObstacles(table: Table, area: Area): Area {
  const grid = gridOf(table);
  const outsideOf = (square: Square) =>
    SIDES.map((side) => neighbour(square, side)).filter((next) => !area.has(squareKey(next)));
  const holeAt = (start: Square): Square[] => {
    const hole = areaOf([start]);
    for (const square of hole.values()) {
      if (hole.size > LARGEST_HOLE || (grid.isFloor(square) && !modelAt(table, square))) return [];
      for (const next of outsideOf(square)) hole.set(squareKey(next), next);
    }
    return [...hole.values()];
  };
  const squares = [...area.values()];
  return areaOf([...squares, ...squares.flatMap(outsideOf).flatMap(holeAt)]);
}
