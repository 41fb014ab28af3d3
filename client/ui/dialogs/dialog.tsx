import { signal } from "@preact/signals";
import type { ComponentChildren, TargetedMouseEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../forms/button.tsx";
import { hasTypedText } from "../input/keys.ts";
import "./dialog.css";

const openDialogs = signal<readonly HTMLDialogElement[]>([]);

/** The dialog that was opened last. While there is one, the rest of the page is inert and lies under it. */
export function topDialog(): HTMLDialogElement | undefined {
  return openDialogs.value.at(-1);
}

interface DialogProps {
  readonly label: string;
  /** A card sits in the middle of the screen; a drawer runs down its side. */
  readonly shape: "card" | "drawer";
  /** Left out for a question that only the dialog's own buttons may answer. It then cannot be dismissed. */
  readonly onClose?: () => void;
  readonly children: ComponentChildren;
}

/**
 * Modal for as long as it is rendered. Escape and its button close it. So does a click outside, unless that
 * would lose what has been typed in it.
 */
export function Dialog({ label, shape, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return;
    element.showModal();
    openDialogs.value = [...openDialogs.value, element];
    return () => {
      openDialogs.value = openDialogs.value.filter((open) => open !== element);
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the browser's own key for closing it
    <dialog
      ref={dialog}
      class={`dialog dialog-${shape}`}
      aria-label={label}
      // Not "any": that closes on pointer events, so the second half of a double click would dismiss it.
      closedby={onClose ? "closerequest" : "none"}
      // A browser that does not know `closedby` closes it on Escape all the same.
      onClose={onClose ?? (({ currentTarget }) => currentTarget.showModal())}
      onPointerDown={(event) => {
        pressedOutside.current = isOnBackdrop(event);
      }}
      onClick={(event) => {
        const isOutside = pressedOutside.current && isOnBackdrop(event);
        if (onClose && isOutside && !holdsTypedText(event.currentTarget)) event.currentTarget.close();
      }}
    >
      {onClose && (
        <form method="dialog" class="dialog-close">
          <Button type="submit" aria-label="Close">
            ×
          </Button>
        </form>
      )}
      {children}
    </dialog>
  );
}

interface CardDialogProps extends Pick<DialogProps, "onClose" | "children"> {
  readonly title: string;
  /** Replaces the default layout, a single column. */
  readonly class?: string;
}

/** A card under a heading, which also names it. */
export function CardDialog({ title, class: layout = "dialog-column", onClose, children }: CardDialogProps) {
  return (
    <Dialog label={title} shape="card" onClose={onClose}>
      <div class={layout}>
        <h2>{title}</h2>
        {children}
      </div>
    </Dialog>
  );
}

/** The backdrop's events have the dialog as their target, as do those of its padding. */
function isOnBackdrop({ target, currentTarget, clientX, clientY }: TargetedMouseEvent<HTMLElement>): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

function holdsTypedText(dialog: HTMLElement): boolean {
  return [...dialog.querySelectorAll("input, textarea")].some(hasTypedText);
}
