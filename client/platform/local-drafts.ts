import { signal } from "@preact/signals";
import type { SavedDraft } from "../../shared/protocol/drafts.ts";
import { isUnsaved, readStorage, removeStorage, storedKeys, writeStorage } from "./storage.ts";

/** How a draft stands with the server. It has its own key, so that noting it never overwrites another tab's edit. */
export interface SyncState {
  readonly player: string;
  /** The latest version that this browser and the server have both held. */
  readonly syncedAt: number;
  /** The last one sent, whose answer may have been lost. */
  readonly sentAt?: number;
}

/** Goes up with every change to this browser's drafts. */
export const localDraftsEpoch = signal(0);

export function noteDraftsChanged(): void {
  localDraftsEpoch.value = localDraftsEpoch.peek() + 1;
}

function parsed<T>(text = "null"): T | undefined {
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return undefined;
  }
}

/** With those that are deleted, until the server knows of that. */
export function localDraftIds(): string[] {
  return storedKeys().flatMap((key) => /^workshop\.(.+)/.exec(key)?.[1] ?? []);
}

/** Each keystroke in the editor reads the open draft several times, so it is parsed only when its text changes. */
let lastRead: { readonly text?: string; readonly draft?: SavedDraft } = {};

export function readLocalDraft(id: string): SavedDraft | undefined {
  const text = readStorage(`workshop.${id}`);
  if (text !== lastRead.text) lastRead = { text, draft: parsed(text) };
  return lastRead.draft;
}

export function writeLocalDraft(id: string, draft: SavedDraft): void {
  writeStorage(`workshop.${id}`, JSON.stringify(draft));
  noteDraftsChanged();
}

export function dropLocalDraft(id: string): void {
  removeStorage(`workshop.${id}`);
  removeStorage(`workshop-sync.${id}`);
  noteDraftsChanged();
}

export function readSyncState(id: string): SyncState | undefined {
  return parsed(readStorage(`workshop-sync.${id}`));
}

export function writeSyncState(id: string, state: SyncState): void {
  writeStorage(`workshop-sync.${id}`, JSON.stringify(state));
  noteDraftsChanged();
}

/** For a browser that has become `player`. What only another profile holds must not count as saved with this one. */
export function resetOtherSyncStates(player: string): void {
  for (const id of localDraftIds()) {
    if (readSyncState(id)?.player !== player) writeSyncState(id, { player, syncedAt: 0 });
  }
}

/** Whether its latest version outlives the page, in this browser. */
export function isStored(id: string): boolean {
  return !isUnsaved(`workshop.${id}`);
}

/** Whether the server has its latest version. */
export function isSynced(id: string): boolean {
  return (readLocalDraft(id)?.savedAt ?? 0) <= (readSyncState(id)?.syncedAt ?? 0);
}
