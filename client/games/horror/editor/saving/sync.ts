import { Refused } from "../../../../../shared/engine/refusal.ts";
import type { DraftSummary, SavedDraft } from "../../../../../shared/protocol/drafts.ts";
import { isSameJson } from "../../../../../shared/util/collections.ts";
import type { RemoteDrafts } from "../../../../net/drafts.ts";
import {
  dropLocalDraft,
  localDraftIds,
  readLocalDraft,
  readSyncState,
  type SyncState,
  writeLocalDraft,
  writeSyncState,
} from "../../../../platform/local-drafts.ts";
import { keepAside } from "./library.ts";

function stateOf({ player }: RemoteDrafts, id: string): SyncState {
  const state = readSyncState(id);
  return state?.player === player ? state : { player, syncedAt: 0 };
}

function markSynced({ player }: RemoteDrafts, id: string, syncedAt: number): void {
  const local = readLocalDraft(id);
  if (!local || (local.savedAt === syncedAt && !local.document)) dropLocalDraft(id);
  else writeSyncState(id, { player, syncedAt });
}

async function upload(profile: RemoteDrafts, id: string, replaces: number | null): Promise<void> {
  const local = readLocalDraft(id);
  if (!local) return;
  const before = { player: profile.player, syncedAt: replaces ?? 0 };
  writeSyncState(id, { ...before, sentAt: local.savedAt });
  await profile.ask("PUT", `/${id}`, { ...local, replaces }).catch((error) => {
    // Unlike one with no answer, this is known not to have landed.
    if (error instanceof Refused && error.refusal.code === "stale") writeSyncState(id, before);
    throw error;
  });
  markSynced(profile, id, local.savedAt);
}

/** If both sides have changed, this browser's version keeps the id and the other becomes a new draft. */
async function download(profile: RemoteDrafts, id: string): Promise<void> {
  const remote = await profile.ask<SavedDraft>("GET", `/${id}`);
  // Read after the wait, in which the author may have typed.
  const local = readLocalDraft(id);
  if (isSameJson(local, remote)) return markSynced(profile, id, remote.savedAt);
  if (local?.document && local.savedAt > stateOf(profile, id).syncedAt) {
    keepAside(remote);
    writeLocalDraft(id, { ...local, savedAt: Math.max(local.savedAt, remote.savedAt + 1) });
    return upload(profile, id, remote.savedAt);
  }
  writeLocalDraft(id, remote);
  markSynced(profile, id, remote.savedAt);
}

async function syncOne(profile: RemoteDrafts, id: string, remote: DraftSummary | undefined): Promise<void> {
  const local = readLocalDraft(id);
  if (!remote) return local?.document ? upload(profile, id, null) : dropLocalDraft(id);
  if (!local) return remote.isDeleted ? undefined : download(profile, id);
  const { syncedAt, sentAt = 0 } = stateOf(profile, id);
  // Equal times alone prove nothing, as two devices can give their own edits the same one.
  if (local.savedAt === remote.savedAt && syncedAt === remote.savedAt) return;
  // That includes a server that was restored from a backup, and so holds an older version.
  const isAncestor =
    remote.savedAt < local.savedAt && (remote.savedAt <= syncedAt || remote.savedAt === sentAt);
  return isAncestor ? upload(profile, id, remote.savedAt) : download(profile, id);
}

/** Brings this browser's drafts and the profile's into step. Throws the first `Refused`, once it has tried them all. */
export async function syncDrafts(profile: RemoteDrafts): Promise<void> {
  const remotes = new Map((await profile.ask<DraftSummary[]>("GET", "")).map((each) => [each.id, each]));
  const ids = [...new Set([...remotes.keys(), ...localDraftIds()])];
  const refusals: Refused[] = [];
  // The server's own come first, as a deletion among them makes room for a new one.
  for (const id of ids) {
    await syncOne(profile, id, remotes.get(id)).catch((error) => {
      if (!(error instanceof Refused)) throw error;
      refusals.push(error);
    });
  }
  if (refusals[0]) throw refusals[0];
}
