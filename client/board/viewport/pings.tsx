import type { ComponentChildren } from "preact";
import { useKey } from "../../ui/input/keys.ts";
import type { Point } from "../geometry.ts";
import type { LiveState, Pings } from "../live-context.ts";
import type { PointerHandler } from "./gestures.ts";
import "./pings.css";

interface PinProps {
  readonly at: Point;
  readonly side: "above" | "below";
  readonly children: ComponentChildren;
}

/** Positions its children at a point of the board, clamped to the viewport's width. */
export function Pin({ at, side, children }: PinProps) {
  return (
    <div class={`viewport-pin ${side}`} style={`--pin-x:${at.x};--pin-y:${at.y}`}>
      {children}
    </div>
  );
}

interface PingMarksProps {
  readonly live: LiveState;
  readonly pointer: PointerHandler;
}

/** A name stays inside the viewport, so it also shows the way to a ping that is out of view. */
export function PingMarks({ live: { pings, seated }, pointer }: PingMarksProps) {
  const shown = pings.shown.value.map((ping) => ({ ...ping, ...pointer.local?.(ping) }));
  return (
    <div role="status">
      {seated.value && pings.armed.value && <PingPrompt pings={pings} />}
      {shown.map(({ id, name, x, y }) => (
        <div key={id} class="ping" style={`--pin-x:${x};--pin-y:${y}`}>
          <span class="ping-ring" />
          <Pin at={{ x, y }} side="above">
            <p class="ping-name">
              <bdi>{name}</bdi> <span class="visually-hidden">pings the board</span>
            </p>
          </Pin>
        </div>
      ))}
    </div>
  );
}

function PingPrompt({ pings: { armed } }: { readonly pings: Pings }) {
  useKey("Escape", "Cancel the ping", () => {
    armed.value = false;
  });
  return (
    <p class="tip ping-prompt">
      Pick a place to show everyone.
      <span class="ping-shortcut soft">Alt-click pings at any time.</span>
    </p>
  );
}
