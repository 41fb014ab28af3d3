import { signal } from "@preact/signals";
import type { Refusal } from "../../../../../shared/engine/refusal.ts";
import { remoteDraftsOf } from "../../../../net/drafts.ts";
import { refusalOf } from "../../../../net/http.ts";
import { anyIdentity, knownIdentity } from "../../../../net/identity.ts";
import { isSynced, localDraftIds, noteDraftsChanged } from "../../../../platform/local-drafts.ts";
import { useListener, useSettled } from "../../../../ui/hooks.ts";
import { listDrafts } from "./library.ts";
import { syncDrafts } from "./sync.ts";

/** From a change to its upload. Later changes join that upload, and do not put it off. */
const DELAY_MS = 5_000;
const RETRY_MS = 30_000;

/** Why the last try did not save everything with the profile. */
export const syncRefusal = signal<Refusal>();

/** Unlike a dropped connection, this lasts until the author does something. */
export function isOverLimit(refusal: Refusal | undefined): boolean {
  return refusal?.code === "too-many" || refusal?.code === "malformed";
}

let queue = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

async function attempt(): Promise<void> {
  try {
    // Someone who only looks is not made a player.
    const identity = await (listDrafts().length > 0 ? anyIdentity() : knownIdentity());
    if (identity) await syncDrafts(remoteDraftsOf(identity));
    syncRefusal.value = undefined;
  } catch (error) {
    const refusal = refusalOf(error);
    // Another tab or device got there first, which the next try settles.
    syncRefusal.value = refusal.code === "stale" ? undefined : refusal;
  }
  const refusal = syncRefusal.peek();
  // A conflict leaves a new draft to send, too.
  if (!isOverLimit(refusal) && !localDraftIds().every(isSynced)) syncSoon(refusal ? RETRY_MS : DELAY_MS);
}

/** One at a time. */
function syncNow(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  queue = queue.then(attempt, attempt);
  return queue;
}

export function syncSoon(delayMs = DELAY_MS): void {
  timer ??= setTimeout(syncNow, delayMs);
}

/** Keeps a page's drafts in step with other tabs and with the server. Returns whether the first try is over. */
export function useSync(): boolean {
  const first = useSettled(syncNow);
  useListener(window, "storage", ({ key }) => key?.startsWith("holdout.workshop") && noteDraftsChanged());
  useListener(window, "online", syncNow);
  useListener(document, "visibilitychange", () => {
    // A frozen tab misses storage events.
    noteDraftsChanged();
    if (!document.hidden || timer) syncNow();
  });
  return first !== undefined;
}
