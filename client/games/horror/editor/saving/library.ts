import { type Refusal, refuse } from "../../../../../shared/engine/refusal.ts";
import type { Pack } from "../../../../../shared/games/horror/content/pack.ts";
import type { SavedDraft } from "../../../../../shared/protocol/drafts.ts";
import { isRecord } from "../../../../../shared/util/collections.ts";
import {
  localDraftIds,
  readLocalDraft,
  readSyncState,
  writeLocalDraft,
  writeSyncState,
} from "../../../../platform/local-drafts.ts";
import { NOUNS, suffixed } from "../draft/names.ts";

/** Of what is stored around a pack. Raise it when that or a pack's shape changes, and upgrade in `packIn`. */
const VERSION = 1;

const NEWER = refuse("malformed", "A newer release of Holdout saved this draft. Load the page again");
const DAMAGED = refuse("malformed", "This draft is damaged");

/** A draft that this release cannot read gives the reason, and is left as it is. */
export function packIn({
  document,
}: SavedDraft): { pack: Pack; refusal?: never } | { pack?: never; refusal: Refusal } {
  const { version, pack } = document ?? {};
  if (Number(version) > VERSION) return { refusal: NEWER };
  const isWhole =
    isRecord(pack) &&
    typeof pack.name === "string" &&
    Object.keys(NOUNS).every((part) => isRecord(pack[part]));
  return isWhole ? { pack: pack as Pack } : { refusal: DAMAGED };
}

function save(id: string, document: SavedDraft["document"]): number {
  const last = readLocalDraft(id)?.savedAt ?? 0;
  const sync = readSyncState(id);
  // Storage was full when the server took a later version, so this one is not made from that.
  if (sync && sync.syncedAt > last) writeSyncState(id, { player: sync.player, syncedAt: last });
  const savedAt = Math.max(Date.now(), last + 1);
  writeLocalDraft(id, { savedAt, document });
  return savedAt;
}

/** Returns the new version. */
export function saveDraft(id: string, pack: Pack): number {
  return save(id, { version: VERSION, pack });
}

export function deleteDraft(id: string): void {
  save(id, null);
}

/** `randomUUID` is missing over plain HTTP. */
function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => (byte % 36).toString(36)).join("");
}

/** Returns its id. */
export function createDraft(pack: Pack): string {
  const id = newId();
  saveDraft(id, pack);
  return id;
}

/** Keeps a version that would otherwise be overwritten, as a draft of its own. */
export function keepAside({ document }: SavedDraft): void {
  if (!document) return;
  const pack = isRecord(document.pack) ? document.pack : {};
  save(newId(), { ...document, pack: { ...pack, name: suffixed(String(pack.name), " (other version)") } });
}

/** The latest comes first. */
export function listDrafts(): (SavedDraft & { readonly id: string })[] {
  return localDraftIds()
    .flatMap((id) => {
      const saved = readLocalDraft(id);
      return saved?.document ? { ...saved, id } : [];
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}
