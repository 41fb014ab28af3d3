import { signal } from "@preact/signals";
import { type ComponentChildren, createPortal } from "preact";
import "./over-board.css";

const stack = signal<HTMLElement | null>(null);

function setStack(element: HTMLElement | null): void {
  stack.value = element;
}

/** The column along the top of the board that `OverBoard` fills. */
export function OverBoardStack() {
  return <div class="over-board" ref={setStack} />;
}

/**
 * A portal for transient notices. It floats over the top of the board, so it neither resizes the
 * board nor covers the clocks or the dock. On a page with no board it is rendered in place.
 */
export function OverBoard({ children }: { readonly children: ComponentChildren }) {
  return stack.value ? createPortal(children, stack.value) : children;
}
