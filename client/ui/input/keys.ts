import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { preferences } from "../preferences.ts";

export interface BoundKey {
  /** As `KeyboardEvent.key` has it, with letters in lower case. "Ctrl+Z" stands for Command and Z too. */
  readonly key: string;
  readonly label: string;
}

/** A letter, mark or sign that belongs to a script other than Latin. */
const NON_LATIN = /^[^\p{Script=Latin}\p{Script=Common}]/u;

/**
 * The ASCII signs that Hebrew, Greek and Bulgarian put in a letter's place. They are listed by place, because
 * Dvorak and AZERTY have the same signs in other letters' places and a key event does not name its layout.
 */
const NON_LATIN_SIGNS: Partial<Record<string, readonly string[]>> = {
  KeyQ: ["/", ";", ":", ","],
  KeyW: ["'"],
};

/** The shortcuts that are bound now, for the list of keys. */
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
 * The key in lower case. A Latin layout's `key` is used as it is. On any other layout, a
 * key stands for the letter that QWERTY has in its place, which is the one also printed on it.
 */
export function keyOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  const isNonLatin = NON_LATIN.test(key) || NON_LATIN_SIGNS[code]?.includes(key);
  const position = isNonLatin ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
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

/** No shortcut fires under a modal dialog, only Escape in a text field, and no letter in a select. */
function isAvailable(key: string, { target }: KeyboardEvent): boolean {
  if (document.querySelector("dialog:modal")) return false;
  if (isTextField(target)) return key === "Escape";
  return key.length > 1 || (preferences.letterKeys.peek() && !(target instanceof HTMLSelectElement));
}
