import { batch, effect } from "@preact/signals";
import type { Pack } from "../../../../../shared/games/horror/content/pack.ts";
import { isSameJson } from "../../../../../shared/util/collections.ts";
import type { Draft } from "../draft/draft.ts";
import { type Findings, findingsOn } from "./findings.ts";

const PAUSE_MS = 200;

/** Findings that have not changed redraw nothing. */
function show(draft: Draft, { faults, notes }: Findings): void {
  batch(() => {
    if (!isSameJson(faults, draft.faults.peek())) draft.faults.value = faults;
    if (!isSameJson(notes, draft.notes.peek())) draft.notes.value = notes;
  });
}

export function checkDraft(draft: Draft): void {
  show(draft, findingsOn(draft.pack.peek()));
}

/**
 * Checks the draft now, and then at each pause in its editing. A check takes longer than a keystroke should, so
 * those run in a worker, or on this thread if the worker fails. Returns a function that stops it.
 */
export function keepChecked(draft: Draft): () => void {
  const worker = new Worker(new URL("./check-worker.ts", import.meta.url), { type: "module" });
  let hasFailed = false;
  /** What the worker is checking. It gets one at a time, so that no queue builds up. */
  let sent: Pack | undefined;

  function check() {
    if (hasFailed) return checkDraft(draft);
    if (sent) return;
    sent = draft.pack.peek();
    worker.postMessage(sent);
  }
  worker.onmessage = ({ data }: MessageEvent<Findings>) => {
    const isCurrent = sent === draft.pack.peek();
    sent = undefined;
    if (isCurrent) show(draft, data);
    else check();
  };
  worker.onerror = () => {
    hasFailed = true;
    check();
  };

  checkDraft(draft);
  const stop = effect(() => {
    draft.pack.value;
    const timer = setTimeout(check, PAUSE_MS);
    return () => clearTimeout(timer);
  });
  return () => {
    stop();
    worker.terminate();
  };
}
