import type { ComponentChildren } from "preact";
import type { Point } from "./space.ts";

interface PinProps {
  readonly at: Point;
  readonly side: "above" | "below";
  readonly children: ComponentChildren;
}

/** Holds a piece of the page over a point of the board, and inside the viewport's width. */
export function Pin({ at, side, children }: PinProps) {
  return (
    <div class={`viewport-pin ${side}`} style={`--pin-x:${at.x};--pin-y:${at.y}`}>
      {children}
    </div>
  );
}
