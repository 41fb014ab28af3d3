/** x grows east and y south. */
export interface Square {
  readonly x: number;
  readonly y: number;
}

/** The east or south side of a square. Every edge has exactly one such name. */
export interface Edge extends Square {
  readonly side: "E" | "S";
}

/** Clockwise. */
export const FACINGS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"] as const;
export type Facing = (typeof FACINGS)[number];

/** Clockwise. */
export const SIDES = ["N", "E", "S", "W"] as const;
export type Side = (typeof SIDES)[number];

export const OFFSETS: Readonly<Record<Facing, Square>> = {
  N: { x: 0, y: -1 },
  NE: { x: 1, y: -1 },
  E: { x: 1, y: 0 },
  SE: { x: 1, y: 1 },
  S: { x: 0, y: 1 },
  SW: { x: -1, y: 1 },
  W: { x: -1, y: 0 },
  NW: { x: -1, y: -1 },
};

export function neighbour(square: Square, way: Facing): Square {
  return { x: square.x + OFFSETS[way].x, y: square.y + OFFSETS[way].y };
}

export function sameSquare(a: Square, b: Square): boolean {
  return a.x === b.x && a.y === b.y;
}

export function squareOf({ x, y }: Square): Square {
  return { x, y };
}

export function squareKey({ x, y }: Square): string {
  return `${x},${y}`;
}

/** Steps on an empty board. */
export function distance(a: Square, b: Square): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** The distance to the closest of some squares. */
export function nearest(square: Square, others: readonly Square[]): number {
  return others.reduce((least, other) => Math.min(least, distance(square, other)), Number.POSITIVE_INFINITY);
}

/** The facing that points most nearly from one square to another. */
export function facingTo(from: Square, to: Square): Facing {
  const eighths = Math.round(Math.atan2(to.x - from.x, from.y - to.y) / (Math.PI / 4));
  return FACINGS[(eighths + FACINGS.length) % FACINGS.length] as Facing;
}

export function opposite(way: Facing): Facing {
  return FACINGS[(FACINGS.indexOf(way) + FACINGS.length / 2) % FACINGS.length] as Facing;
}

export function turnSide(side: Side, quarters: number): Side {
  return SIDES[(SIDES.indexOf(side) + quarters) % SIDES.length] as Side;
}

export type Arc = "front" | "side" | "rear";

/** Rules 5 and 6: which edges of the octagonal base look that way. */
export function arcOf(facing: Facing, way: Facing): Arc {
  const apart = Math.abs(FACINGS.indexOf(facing) - FACINGS.indexOf(way));
  const eighths = Math.min(apart, FACINGS.length - apart);
  if (eighths === 2) return "side";
  return eighths < 2 ? "front" : "rear";
}

export function edgeOf(square: Square, side: Side): Edge {
  if (side === "N") return { x: square.x, y: square.y - 1, side: "S" };
  if (side === "W") return { x: square.x - 1, y: square.y, side: "E" };
  return { x: square.x, y: square.y, side };
}

export function edgeOnly({ x, y, side }: Edge): Edge {
  return { x, y, side };
}

export function edgeKey({ x, y, side }: Edge): string {
  return `${x},${y},${side}`;
}

export function squaresBeside(edge: Edge): [Square, Square] {
  return [squareOf(edge), neighbour(edge, edge.side)];
}
