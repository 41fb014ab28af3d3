import { setTimeout } from "node:timers/promises";
import { deleteCampaigns } from "../features/campaigns/store.ts";
import { deleteUnusedDocuments } from "../features/packs/store.ts";
import { deleteHeartbeatsBefore } from "../match/store/heartbeats.ts";
import { deleteMatches } from "../match/store/removals.ts";
import { log } from "../platform/log.ts";
import { repeat } from "../platform/time/repeat.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../platform/time/spans.ts";
import type { Feature, Services } from "../services.ts";
import { campaignsIdleSince, deleteBefore, endedBefore } from "./store.ts";

/** Matches deleted in one transaction. A gap follows each batch, so that play is not starved of the store. */
export const DELETE_BATCH = 20;
const BATCH_GAP_MS = 50;
/** Longer than any deadline, so that every match has been credited with a dead node's failover by then. */
const KEEP_HEARTBEATS_MS = 8 * DAY_MS;
const KEEP_REMOVALS_MS = HOUR_MS;
const KEEP_CLOSURES_MS = 30 * DAY_MS;
/** A request that found a pack still published has long since stored its table. */
const KEEP_CLOSED_PACKS_MS = HOUR_MS;
/** However briefly matches are kept, a campaign has to outlast a group's summer break. */
export const MIN_CAMPAIGN_DAYS = 90;

/** Resolves with how many were deleted. */
async function deleteInBatches(
  find: () => Promise<string[]>,
  remove: (codes: string[]) => Promise<number>,
  stopping: AbortSignal,
): Promise<number> {
  let deleted = 0;
  while (!stopping.aborted) {
    const codes = await find();
    if (codes.length > 0) deleted += await remove(codes);
    if (codes.length < DELETE_BATCH) break;
    await setTimeout(BATCH_GAP_MS);
  }
  return deleted;
}

/** Campaigns go first, as each keeps its matches. */
async function deleteOld(
  { store: { db }, clock }: Services,
  days: number,
  stopping: AbortSignal,
): Promise<void> {
  const now = clock.now();
  const campaigns = await deleteInBatches(
    () => campaignsIdleSince(db, now - Math.max(days, MIN_CAMPAIGN_DAYS) * DAY_MS, DELETE_BATCH),
    (codes) => deleteCampaigns(db, codes),
    stopping,
  );
  if (campaigns > 0) log.info({ deleted: campaigns }, "Deleted old campaigns");
  const matches = await deleteInBatches(
    () => endedBefore(db, now - days * DAY_MS, DELETE_BATCH),
    (codes) => deleteMatches(db, codes, "old", clock.now()),
    stopping,
  );
  if (matches > 0) log.info({ deleted: matches }, "Deleted old matches");
}

async function deleteClosedPacks({ store, clock }: Services, stopping: AbortSignal): Promise<void> {
  const cutoff = clock.now() - KEEP_CLOSED_PACKS_MS;
  while (!stopping.aborted && (await deleteUnusedDocuments(store.db, cutoff, DELETE_BATCH)) === DELETE_BATCH)
    await setTimeout(BATCH_GAP_MS);
}

/** Deletes expired rows. It is idempotent, so every node runs it. */
export function startRetention(services: Services): Feature {
  const { store, clock, serviceTime, config } = services;
  return repeat(clock, { firstMs: MINUTE_MS, restMs: HOUR_MS }, async (stopping) => {
    // Never delete by a system clock that may be wrong. Check again soon.
    if (!clock.isSettled) return MINUTE_MS;
    await deleteHeartbeatsBefore(store.db, serviceTime.now() - KEEP_HEARTBEATS_MS);
    await deleteBefore(store.db, "removals", clock.now() - KEEP_REMOVALS_MS);
    await deleteBefore(store.db, "closures", clock.now() - KEEP_CLOSURES_MS);
    if (config.keepDays !== undefined) await deleteOld(services, config.keepDays, stopping);
    await deleteClosedPacks(services, stopping);
    return HOUR_MS;
  });
}
