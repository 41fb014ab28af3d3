/*
 * Reading and changing a campaign. Nothing listens for the end of its match: each read applies a result that is due,
 * under the campaign's revision. So no crash, restore or second node can lose a result or apply it twice.
 */

import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import type { Store } from "../../match/store/match-store.ts";
import type { Clock } from "../../platform/time/clock.ts";
import { Conflict, type Write } from "../../store/group-commit.ts";
import { type Campaign, memberOf, NO_SUCH_CAMPAIGN, withResult } from "./campaign.ts";
import { campaignsOf, readCampaign, reviseCampaign, standingOf } from "./store.ts";

export interface Dependencies {
  readonly store: Store;
  readonly clock: Clock;
}

/** Each conflict means that another write has succeeded, so only a flood of them uses these up. */
const ATTEMPTS = 10;
const BUSY = refuse("too-many", "Too much is changing in this campaign at once. Try again");

export async function retryOnConflict<T>(task: () => Promise<T>): Promise<T> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    try {
      return await task();
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
    }
  }
  throw new Refused(BUSY);
}

/** The campaign, with the result of its match applied if that is over or gone. */
export function findCampaign(services: Dependencies, code: string): Promise<Campaign | undefined> {
  const { db, matches } = services.store;
  return retryOnConflict(async () => {
    const campaign = await readCampaign(db, code);
    if (campaign?.match === undefined) return campaign;
    const standing = await standingOf(db, campaign.match);
    if (standing && standing.status !== "over") return campaign;
    const over = await matches.load(campaign.match);
    await saveCampaign(services, withResult(campaign, over?.table), campaign);
    return readCampaign(db, code);
  });
}

export async function requireCampaign(services: Dependencies, code: string): Promise<Campaign> {
  const campaign = await findCampaign(services, code);
  if (!campaign) throw new Refused(NO_SUCH_CAMPAIGN);
  return campaign;
}

/** `alongside` is committed with it. Throws `Conflict` if `before` is out of date. */
export function saveCampaign(
  { store, clock }: Dependencies,
  campaign: Campaign,
  before: Campaign,
  alongside?: Write,
): Promise<void> {
  return store.commits.write(async (db) => {
    await reviseCampaign(db, campaign, before, clock.now());
    await alongside?.(db);
  });
}

/** Leaving twice, or a campaign that is gone, changes nothing. */
export function leaveCampaign(services: Dependencies, code: string, player: string): Promise<void> {
  return retryOnConflict(async () => {
    const campaign = await findCampaign(services, code);
    if (!campaign || !memberOf(campaign, player)) return;
    const state = campaign.rules.leave(campaign.state, player);
    await saveCampaign(services, { ...campaign, state }, campaign);
  });
}

export async function leaveAllCampaigns(services: Dependencies, player: string): Promise<void> {
  for (const code of await campaignsOf(services.store.db, player))
    await leaveCampaign(services, code, player);
}

/** For a match that is about to be deleted: has its campaign, if it has one, take its result first. */
export async function applyResultOf(services: Dependencies, match: string): Promise<void> {
  const standing = await standingOf(services.store.db, match);
  if (standing?.campaign) await findCampaign(services, standing.campaign);
}
