import { type Signal, signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { memo } from "../../../shared/util/memo.ts";
import type { Chat } from "./chat.ts";

/** The message being written. It outlives its field, which is replaced when the match starts or is restored. */
interface Draft {
  readonly text: Signal<string>;
  /** Set only between the removal of a field that had the focus and the mounting of the next. */
  selection?: readonly [start: number | null, end: number | null];
}

export const draftOf = memo((_: Chat): Draft => ({ text: signal("") }));

/** Whether the field that is about to mount will take the focus, so that what holds it must start open. */
export function awaitsFocus(chat: Chat): boolean {
  return draftOf(chat).selection !== undefined;
}

/** Passes the focus and the caret from a field that is removed to the one that the same render mounts. */
export function useFocusHandover(draft: Draft, field: RefObject<HTMLInputElement | null>): void {
  useLayoutEffect(() => {
    const input = field.current;
    if (!input) return;
    if (draft.selection) {
      input.focus();
      input.setSelectionRange(...draft.selection);
    }
    return () => {
      if (document.activeElement !== input) return;
      draft.selection = [input.selectionStart, input.selectionEnd];
      queueMicrotask(() => {
        draft.selection = undefined;
      });
    };
  }, [draft, field]);
}
