import type { Prop } from "../../../../../../shared/games/horror/content/props.ts";
import {
  edgeKey,
  edgeOf,
  type Side,
  type Square,
  squareKey,
} from "../../../../../../shared/games/horror/state/geometry.ts";
import { type Plan, TILE_SIZE } from "../../../../../../shared/games/horror/state/plan.ts";
import { minBy, times } from "../../../../../../shared/util/collections.ts";
import type { Furnished } from "../../../furnishing.ts";
import type { PropPainter } from "./painter.ts";

/** One prop, over a rectangle of solid squares whose north-west one is at `x`, `y`. */
export interface Piece extends Furnished {
  readonly width: number;
  readonly height: number;
  /** Always one of its long sides. */
  readonly back: Side;
}

export function squaresUnder({ x, y, width, height }: Omit<Piece, "back" | "prop">): Square[] {
  return times(width * height, (index) => ({ x: x + (index % width), y: y + Math.floor(index / width) }));
}

/** Covers each solid square of a printed plan once: in reading order, with the largest piece that no wall or door cuts. */
export function piecesOf(
  plan: Plan,
  furnished: readonly Furnished[],
  spanOf: (prop: Prop) => PropPainter["span"],
): Piece[] {
  const barriers = new Set([...plan.walls, ...plan.doors].map(edgeKey));
  const hasBarrier = (square: Square, side: Side) => barriers.has(edgeKey(edgeOf(square, side)));
  const uncovered = new Map(furnished.map((square) => [squareKey(square), square]));
  const pieces: Piece[] = [];
  for (const first of uncovered.values()) {
    const span = spanOf(first.prop);
    const { length, depth } = span ?? { length: 1, depth: 1 };
    const fitting = squaresUnder({ x: 1, y: 1, width: length, height: length })
      .map(({ x: width, y: height }) => ({ ...first, width, height }))
      .filter(({ width, height }) => Math.min(width, height) <= depth)
      .filter((piece) =>
        squaresUnder(piece).every(
          (square) =>
            uncovered.get(squareKey(square))?.prop === first.prop &&
            !(square.x > first.x && hasBarrier(square, "W")) &&
            !(square.y > first.y && hasBarrier(square, "N")),
        ),
      );
    const piece = minBy(fitting, ({ width, height }) => -width * height) ?? { ...first, width: 1, height: 1 };
    const squares = squaresUnder(piece);
    const sides = longSidesOf(piece);
    const back =
      sides.find((side) => squares.some((square) => hasBarrier(square, side))) ?? (span ? sides[0] : "N");
    for (const square of squares) uncovered.delete(squareKey(square));
    pieces.push({ ...piece, back });
  }
  return pieces;
}

/** The side away from the room's middle comes first, so that seats with no wall behind them face inwards. */
function longSidesOf({ x, y, width, height }: Omit<Piece, "back">): [Side, ...Side[]] {
  const level: [Side, Side] = y < (TILE_SIZE - height) / 2 ? ["N", "S"] : ["S", "N"];
  const upright: [Side, Side] = x < (TILE_SIZE - width) / 2 ? ["W", "E"] : ["E", "W"];
  if (width === height) return [...level, ...upright];
  return width > height ? level : upright;
}
