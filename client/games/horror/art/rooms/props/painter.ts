import type { Decal, Prop, PropSet } from "../../../../../../shared/games/horror/content/props.ts";
import { type Pen, SQUARE } from "./pen.ts";

/** Paints about the origin, with its length from west to east and its back to the north. */
export type Painter = (pen: Pen, length: number, depth: number) => void;

/** `span` is the most squares that one piece covers. Without it, each square has a piece of its own. */
export type PropPainter = Painter & { readonly span?: { readonly length: number; readonly depth: number } };

export interface Painters<Set extends PropSet = PropSet> {
  readonly props: Record<Prop<Set>, PropPainter>;
  readonly decals: Record<Decal<Set>, Painter>;
}

/** A prop that joins with its like on adjacent squares. */
export function joining(length: number, paint: Painter, depth = 1): PropPainter {
  return Object.assign(paint, { span: { length, depth } });
}

/** A vehicle is drawn two squares long, heading west, and shrinks to fit one. */
export function vehicle(paint: (pen: Pen) => void): PropPainter {
  return joining(2, (pen, length) => {
    if (length === SQUARE) pen.scale(0.51, 0.72);
    paint(pen);
  });
}

/** Drawn one square across, and scaled to fit its area. */
export function emblem(paint: (pen: Pen) => void): Painter {
  return (pen, length, depth) => {
    pen.scale(Math.min(length, depth) / SQUARE);
    paint(pen);
  };
}
