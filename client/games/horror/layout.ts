import type { Cell } from "../../../shared/games/horror/content/mission.ts";
import {
  type Edge,
  edgeKey,
  edgeOf,
  SIDES,
  type Square,
  squaresBeside,
} from "../../../shared/games/horror/state/geometry.ts";
import { emptyCellBehind } from "../../../shared/games/horror/state/layout.ts";
import { TILE_SIZE } from "../../../shared/games/horror/state/plan.ts";
import type { Door, Table } from "../../../shared/games/horror/state/table.ts";
import { times } from "../../../shared/util/collections.ts";
import { boundsOf, inflate, lerpPoint, type Point, type Rect } from "../../board/geometry.ts";

/* On the board a square is one unit wide, and its middle is at its own x and y. */

/** What the player points at. */
export interface Spot {
  readonly square: Square;
  /** A shut door on an edge of that square. An open one is only a gap to walk through. */
  readonly door?: Door;
}

const WALL_MARGIN = 0.15;

/** How far from its middle a door can be picked. */
const DOOR_REACH = { along: 0.45, across: 0.22 };

export function edgeCentre(edge: Edge): Point {
  return lerpPoint(...squaresBeside(edge), 0.5);
}

export function squareBounds({ x, y }: Square): Rect {
  return inflate({ x, y, width: 0, height: 0 }, 0.5);
}

export function cellBounds({ x, y }: Cell): Rect {
  return { x: x * TILE_SIZE - 0.5, y: y * TILE_SIZE - 0.5, width: TILE_SIZE, height: TILE_SIZE };
}

/** With `margin` squares more on every side. */
export function squaresOf({ x, y }: Cell, margin = 0): Square[] {
  const side = TILE_SIZE + 2 * margin;
  return times(side ** 2, (index) => ({
    x: x * TILE_SIZE - margin + (index % side),
    y: y * TILE_SIZE - margin + Math.floor(index / side),
  }));
}

/** With room for what lies beyond the outer doors, if there are any. */
export function boardBounds(table: Table): Rect {
  const { tiles, drawn, doors } = table;
  const rooms = boundsOf([...tiles, ...(drawn ? [drawn] : [])].map(({ cell }) => cellBounds(cell)));
  return inflate(rooms, Object.values(doors).some((door) => emptyCellBehind(table, door)) ? 1 : WALL_MARGIN);
}

export function spotAt(table: Table, point: Point): Spot {
  const square = { x: Math.floor(point.x + 0.5), y: Math.floor(point.y + 0.5) };
  const door = SIDES.flatMap((side) => table.doors[edgeKey(edgeOf(square, side))] ?? []).find((each) => {
    const middle = edgeCentre(each);
    const [across, along] = each.side === "E" ? (["x", "y"] as const) : (["y", "x"] as const);
    const isNear = Math.abs(point[across] - middle[across]) <= DOOR_REACH.across;
    return each.state !== "open" && isNear && Math.abs(point[along] - middle[along]) <= DOOR_REACH.along;
  });
  return { square, door };
}

export function spotKey({ square, door }: Spot): string {
  return door ? edgeKey(door) : `${square.x},${square.y}`;
}
