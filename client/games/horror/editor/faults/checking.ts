import { batch, effect } from "@preact/signals";
import type { Pack } from "../../../../../shared/games/horror/content/pack.ts";
import { id } from "../../../../../shared/games/horror/content/values.ts";
import { type Fault, quoted } from "../../../../../shared/games/horror/validation/fault.ts";
import { faultsIn } from "../../../../../shared/games/horror/validation/faults.ts";
import { notesOn } from "../../../../../shared/games/horror/validation/notes.ts";
import { valueAt } from "../../../../../shared/util/paths.ts";
import type { Draft } from "../draft/draft.ts";
import { wordsOf } from "../draft/names.ts";

const MIN_PAUSE_MS = 200;
/** A large pack takes longer to check than a keystroke should, so it waits this many times as long as its check took. */
const PAUSE_FACTOR = 5;
const MAX_PAUSE_MS = 1_500;

/** A fault quotes an id that names nothing, but authors know their cards only by name. */
function inWords(pack: Pack, { path, message }: Fault): Fault {
  const { data: named } = id.safeParse(valueAt(pack, path));
  return { path, message: named ? message.replace(quoted(named), quoted(wordsOf(named))) : message };
}

export function checkDraft(draft: Draft): void {
  const pack = draft.pack.peek();
  const faults = faultsIn(pack);
  batch(() => {
    draft.faults.value = faults.map((fault) => inWords(pack, fault));
    draft.notes.value = notesOn(pack, draft.faults.peek());
  });
}

/** Checks the draft at each pause in its editing. Returns a function that stops it. */
export function keepChecked(draft: Draft): () => void {
  let pauseMs = 0;
  function timedCheck() {
    const start = performance.now();
    checkDraft(draft);
    pauseMs = Math.min(MAX_PAUSE_MS, Math.max(MIN_PAUSE_MS, PAUSE_FACTOR * (performance.now() - start)));
  }
  return effect(() => {
    draft.pack.value;
    const timer = setTimeout(timedCheck, pauseMs);
    return () => clearTimeout(timer);
  });
}
