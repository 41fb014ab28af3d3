import { DRAFT_LIMITS, type DraftSummary, type DraftUpload } from "../../../shared/protocol/drafts.ts";
import { sum } from "../../../shared/util/collections.ts";
import { upsert } from "../../store/queries.ts";
import type { Database } from "../../store/schema.ts";
import { lockPlayer } from "../players/store.ts";

/** A device that missed an older deletion than these brings that draft back. */
export const MAX_TOMBSTONES = 100;

export interface DraftKey {
  readonly player: string;
  readonly id: string;
}

export type SaveOutcome = "saved" | "stale" | "too-many" | "too-big";

/** The latest comes first. A deleted one has no bytes. */
async function rowsOf(db: Database, player: string) {
  const rows = await db
    .selectFrom("drafts")
    .select(["id", "saved_at", "bytes"])
    .where("player", "=", player)
    .execute();
  return rows.sort((a, b) => b.saved_at - a.saved_at);
}

export async function draftsOf(db: Database, player: string): Promise<DraftSummary[]> {
  const rows = await rowsOf(db, player);
  return rows.map(({ id, saved_at, bytes }) => ({ id, savedAt: saved_at, isDeleted: bytes === 0 }));
}

/** Its document stays JSON text, as parsing one would cost far more than the request for it. */
export function findDraft(db: Database, key: DraftKey) {
  return db
    .selectFrom("drafts")
    .select(["saved_at", "document"])
    .where((each) => each.and(key))
    .executeTakeFirst();
}

/** Compare and swap, so that no device overwrites a version that it has not seen. A repeat changes nothing. */
export function saveDraft(db: Database, key: DraftKey, upload: DraftUpload): Promise<SaveOutcome> {
  const document = upload.document && JSON.stringify(upload.document);
  const bytes = Buffer.byteLength(document ?? "");
  return db.transaction().execute(async (transaction) => {
    await lockPlayer(transaction, key.player);
    const rows = await rowsOf(transaction, key.player);
    const held = rows.find(({ id }) => id === key.id)?.saved_at ?? null;
    if (held === upload.savedAt) {
      return (await findDraft(transaction, key))?.document === document ? "saved" : "stale";
    }
    if (held !== upload.replaces) return "stale";

    const others = rows.filter(({ id }) => id !== key.id);
    const sizes = [bytes, ...others.map((row) => row.bytes)].filter((size) => size > 0);
    if (sizes.length > DRAFT_LIMITS.count) return "too-many";
    if (sum(sizes) > DRAFT_LIMITS.bytes) return "too-big";

    await upsert(
      transaction,
      "drafts",
      ["player", "id"],
      [{ ...key, saved_at: upload.savedAt, bytes, document }],
    );
    const tombstones = others.filter((row) => row.bytes === 0);
    for (const { id } of tombstones.slice(MAX_TOMBSTONES - 1)) {
      await transaction
        .deleteFrom("drafts")
        .where((each) => each.and({ ...key, id }))
        .execute();
    }
    return "saved";
  });
}
