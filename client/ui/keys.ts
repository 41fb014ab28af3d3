import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { preferences } from "./preferences.ts";

export interface BoundKey {
  /** As `KeyboardEvent.key` has it, with letters in lower case. "Ctrl+Z" stands for Command and Z too. */
  readonly key: string;
  readonly label: string;
}

const NON_LATIN_LETTER = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u;

/** The keys that mean something on this page. */
export const boundKeys = signal<readonly BoundKey[]>([]);

export function isTextField(target: EventTarget | null): target is HTMLInputElement | HTMLTextAreaElement {
  return (
    target instanceof Element &&
    target.matches("textarea, input:not([type=checkbox], [type=radio], [type=range])")
  );
}

export function hasTypedText(element: Element | null): boolean {
  return isTextField(element) && !element.readOnly && element.value !== "";
}

/**
 * The key in lower case. A Latin layout is taken at its word, wherever it puts its letters. On any other, a
 * letter stands for the one that QWERTY has in its place, which is the one also printed on the key.
 */
export function keyOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  const position = NON_LATIN_LETTER.test(key) ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
  return (position ?? key).toLowerCase();
}

/** Binds a key for as long as its component is shown. Without `run` it is listed, but does nothing just now. */
export function useKey(key: string, label: string, run: (() => unknown) | undefined): void {
  const latest = useRef(run);
  latest.current = run;
  useLayoutEffect(() => {
    const bound = { key, label };
    function onKey(event: KeyboardEvent) {
      if (!latest.current || !isAvailable(key, event) || shortcutOf(event) !== key.toLowerCase()) return;
      // Escape must still close a popover.
      if (key !== "Escape") event.preventDefault();
      latest.current();
    }
    addEventListener("keydown", onKey);
    boundKeys.value = [...boundKeys.peek(), bound];
    return () => {
      removeEventListener("keydown", onKey);
      boundKeys.value = boundKeys.peek().filter((other) => other !== bound);
    };
  }, [key, label]);
}

function shortcutOf(event: KeyboardEvent): string | undefined {
  if (event.altKey || event.repeat || event.isComposing) return undefined;
  if (!event.ctrlKey && !event.metaKey) return keyOf(event);
  return event.shiftKey ? undefined : `ctrl+${keyOf(event)}`;
}

/** A dialog keeps every key to itself, a text field all but Escape, and a list its letters. */
function isAvailable(key: string, { target }: KeyboardEvent): boolean {
  if (document.querySelector("dialog:modal")) return false;
  if (isTextField(target)) return key === "Escape";
  return key.length > 1 || (preferences.letterKeys.peek() && !(target instanceof HTMLSelectElement));
}
