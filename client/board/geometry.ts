export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

export function lerp(from: number, to: number, t: number): number {
  return from + (to - from) * t;
}

export function lerpPoint(from: Point, to: Point, t: number): Point {
  return { x: lerp(from.x, to.x, t), y: lerp(from.y, to.y, t) };
}

export function easeOut(t: number): number {
  return 1 - (1 - t) ** 3;
}

/** How far `t` has come from one value to another, from 0 to 1. */
export function within(t: number, from: number, to: number): number {
  return clamp((t - from) / (to - from), 0, 1);
}

/** Eases from 0 at `low` to 1 at `high`. */
export function smoothstep(low: number, high: number, value: number): number {
  const t = within(value, low, high);
  return t * t * (3 - 2 * t);
}

/** The same turn the short way round, in radians. */
export function shortestTurn(turn: number): number {
  return Math.atan2(Math.sin(turn), Math.cos(turn));
}

/** Radians, clockwise from east. */
export function directionOf(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function displaced({ x, y }: Point, direction: number, distance: number): Point {
  return { x: x + distance * Math.cos(direction), y: y + distance * Math.sin(direction) };
}

/** The value at `t` on straight lines between keyframes, which are in order. It is level beyond them. */
export function keyframed(
  t: number,
  ...keyframes: readonly (readonly [at: number, value: number])[]
): number {
  const from = keyframes.findLast(([at]) => at <= t);
  const to = keyframes.find(([at]) => at > t);
  return from && to ? lerp(from[1], to[1], within(t, from[0], to[0])) : ((from ?? to)?.[1] ?? 0);
}

export function inflate({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function boundsOf(rects: readonly Rect[]): Rect {
  const x = Math.min(...rects.map((rect) => rect.x));
  const y = Math.min(...rects.map((rect) => rect.y));
  return {
    x,
    y,
    width: Math.max(...rects.map((rect) => rect.x + rect.width)) - x,
    height: Math.max(...rects.map((rect) => rect.y + rect.height)) - y,
  };
}

/** It has no width, or no height, where the two do not meet. */
export function intersection(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x),
    height: Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y),
  };
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}
