import { batch, effect } from "@preact/signals";
import { faultsIn } from "../../../../../shared/games/horror/validation/faults.ts";
import { notesOn } from "../../../../../shared/games/horror/validation/notes.ts";
import type { Draft } from "../draft/draft.ts";

/** A large pack takes longer to check than a keystroke should. */
const PAUSE_MS = 200;

export function checkDraft(draft: Draft): void {
  const pack = draft.pack.peek();
  const faults = faultsIn(pack);
  batch(() => {
    draft.faults.value = faults;
    draft.notes.value = notesOn(pack, draft.faults.peek());
  });
}

/** Checks the draft at each pause in its editing. Returns a function that stops it. */
export function keepChecked(draft: Draft): () => void {
  return effect(() => {
    draft.pack.value;
    const timer = setTimeout(() => checkDraft(draft), PAUSE_MS);
    return () => clearTimeout(timer);
  });
}
