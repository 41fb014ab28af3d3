import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./dialog.css";

interface DialogProps {
  readonly label: string;
  /** A card sits in the middle of the screen; a drawer runs down its side. */
  readonly shape: "card" | "drawer";
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Modal for as long as it is rendered. Escape, its button and a click outside all close it. */
export function Dialog({ label, shape, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class={`dialog dialog-${shape}`}
      aria-label={label}
      closedby="any"
      onClose={onClose}
      // The board's keys listen on the window, and must not act behind a dialog.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <form method="dialog" class="dialog-close">
        <button type="submit" class="button" aria-label="Close">
          ×
        </button>
      </form>
      {children}
    </dialog>
  );
}
