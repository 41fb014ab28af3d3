import type { Outline, Vertex } from "./outlines.ts";

/** Flat paint on a piece, clipped to it. */
export type Decal = readonly [outline: Outline, paint: string];

/** A figure is a list of these, from the floor up. */
export interface Piece {
  readonly outline: Outline;
  readonly paint: string;
  readonly decals: readonly Decal[];
  /** It gives off light, so it has no shading and shows in the dark. */
  readonly glows?: boolean;
}

export interface Placement {
  readonly at?: Vertex;
  /** Degrees, clockwise. */
  readonly turn?: number;
  /** Across and along, before it is turned. */
  readonly scale?: number | Vertex;
}

export function solid(outline: Outline, paint: string, ...decals: Decal[]): Piece {
  return { outline, paint, decals };
}

export function glow(outline: Outline, paint: string): Piece {
  return { outline, paint, decals: [], glows: true };
}

export function moved([x, y]: Vertex, { at = [0, 0], turn = 0, scale = 1 }: Placement): Vertex {
  const [across, along] = typeof scale === "number" ? [scale, scale] : scale;
  const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
  return [at[0] + x * across * cos - y * along * sin, at[1] + x * across * sin + y * along * cos];
}

export function placed(placement: Placement, pieces: readonly Piece[]): Piece[] {
  const move = (outline: Outline) => outline.map((vertex) => moved(vertex, placement));
  return pieces.map((piece) => ({
    ...piece,
    outline: move(piece.outline),
    decals: piece.decals.map(([outline, paint]) => [move(outline), paint]),
  }));
}

/** These on the right, and their mirror image on the left. */
export function paired(...pieces: Piece[]): Piece[] {
  return [...pieces, ...placed({ scale: [-1, 1] }, pieces)];
}

export function pairedDecal(outline: Outline, paint: string): Decal[] {
  return [
    [outline, paint],
    [outline.map(([x, y]) => [-x, y]), paint],
  ];
}

/** The direction from one point to another, as a `turn` from straight ahead. */
export function angleTo([fromX, fromY]: Vertex, [toX, toY]: Vertex): number {
  return (Math.atan2(toX - fromX, fromY - toY) * 180) / Math.PI;
}

/** A right limb and its mirror image, one ahead of the other in mid-step. */
export function stepping(stride: number, ...pieces: Piece[]): Piece[] {
  return [1, -1].flatMap((side) => placed({ at: [0, -6 * side * stride], scale: [side, 1] }, pieces));
}
