import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { preferences } from "./preferences.ts";

export interface BoundKey {
  /** As `KeyboardEvent.key` has it, with letters in lower case. */
  readonly key: string;
  readonly label: string;
}

/** The keys that mean something on this page. */
export const boundKeys = signal<readonly BoundKey[]>([]);

export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches("textarea, input:not([type=checkbox], [type=radio])");
}

/** Binds a key for as long as its component is shown. Without `run` it is listed, but does nothing just now. */
export function useKey(key: string, label: string, run: (() => unknown) | undefined): void {
  const latest = useRef(run);
  latest.current = run;
  useLayoutEffect(() => {
    const bound = { key, label };
    function onKey(event: KeyboardEvent) {
      if (key.length === 1 && !preferences.letterKeys.peek()) return;
      // A list takes letters too, to jump to one of its choices.
      if (isTyping(event) || event.target instanceof HTMLSelectElement) return;
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
      if (event.key.toLowerCase() !== key.toLowerCase() || !isPlain || !latest.current) return;
      event.preventDefault();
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
