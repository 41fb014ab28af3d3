/* What a player can do in a campaign between its matches. */

import { hashSeed } from "../../../shared/engine/dice.ts";
import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import { parse } from "../../../shared/engine/validation.ts";
import { CAMPAIGN_CODE_LENGTH } from "../../../shared/protocol/campaigns.ts";
import type { Body } from "../../../shared/protocol/requests.ts";
import { randomCode } from "../../platform/random.ts";
import type { Services } from "../../services.ts";
import type { Database } from "../../store/schema.ts";
import { lockPlayer } from "../players/store.ts";
import { HERE_MS, isHere } from "./attendance.ts";
import { type Campaign, type Member, memberOf, progressOf, requireMember, rulesOf } from "./campaign.ts";
import { requireCampaign, retryOnConflict, saveCampaign } from "./changes.ts";
import { countUnfinishedOf, insertCampaign, type MemberTimes, writeTimes } from "./store.ts";

/** Visits closer together than this are not stored. */
const SEEN_EVERY_MS = HERE_MS / 3;

/** Call it once the new membership is written. The lock keeps two requests from both taking the last place. */
async function requireWithinLimit({ limits }: Services, db: Database, player: string): Promise<void> {
  if (!(await lockPlayer(db, player)))
    throw new Refused(refuse("unknown-player", "Your profile has been deleted"));
  const most = limits.most("campaignsPerPlayer");
  if ((await countUnfinishedOf(db, player)) <= most) return;
  const reason = `You are in ${most} unfinished campaigns, which is the most. Finish or leave one to make room`;
  throw new Refused(refuse("too-many", reason));
}

/** Resolves with its code. */
export async function found(services: Services, player: string, body: Body<"campaign">): Promise<string> {
  const now = services.clock.now();
  const rules = rulesOf(body.game);
  // A campaign's seed is public, so it is only the hash of one that dice could use.
  const empty = rules.start(parse(rules.options, body.options ?? {}), hashSeed(services.newSeed()));
  const campaign: Campaign = {
    code: randomCode(CAMPAIGN_CODE_LENGTH),
    rules,
    state: rules.join(empty, player),
    chapters: [],
    members: [],
    revision: 0,
    activeAt: now,
  };
  await services.store.commits.write(async (db) => {
    await insertCampaign(db, campaign, now);
    await requireWithinLimit(services, db, player);
  });
  return campaign.code;
}

export function join(services: Services, code: string, player: string): Promise<void> {
  return retryOnConflict(async () => {
    const campaign = await requireCampaign(services, code);
    if (memberOf(campaign, player)) return;
    const state = campaign.rules.join(campaign.state, player);
    await saveCampaign(services, { ...campaign, state }, campaign, (db) =>
      requireWithinLimit(services, db, player),
    );
  });
}

/** A member who comes back is no longer ready, and has as long to choose as one who has just chosen. */
function timesOfVisit(member: Member, now: number): MemberTimes {
  return isHere(member, now) ? { seenAt: now } : { seenAt: now, choseAt: now, readyAt: null };
}

export function choose(services: Services, code: string, player: string, sent: unknown): Promise<void> {
  return retryOnConflict(async () => {
    const campaign = await requireCampaign(services, code);
    const { rules } = campaign;
    const now = services.clock.now();
    const times = { ...timesOfVisit(requireMember(campaign, player), now), choseAt: now };
    const state = rules.choose(campaign.state, player, parse(rules.choice, sent));
    await saveCampaign(services, { ...campaign, state }, campaign, (db) =>
      writeTimes(db, code, player, times),
    );
  });
}

/** Records that a player has the campaign's page open, if they are a member. */
export async function visit(services: Services, code: string, player: string): Promise<void> {
  const member = memberOf(await requireCampaign(services, code), player);
  const now = services.clock.now();
  if (!member || Math.abs(now - member.seenAt) < SEEN_EVERY_MS) return;
  await services.store.commits.write((db) => writeTimes(db, code, player, timesOfVisit(member, now)));
}

/** While a match is under way this changes nothing, as it may be the second of two requests that started it. */
export async function setReady(
  services: Services,
  code: string,
  player: string,
  isReady: boolean,
): Promise<void> {
  const campaign = await requireCampaign(services, code);
  const member = requireMember(campaign, player);
  const { phase } = progressOf(campaign);
  if (phase === "ended") throw new Refused(refuse("match-over", "This campaign is over"));
  if (phase === "playing") return;
  const now = services.clock.now();
  const times = { seenAt: now, choseAt: now, readyAt: isReady ? now : null };
  if (isReady && member.readyAt !== undefined && isHere(member, now)) times.readyAt = member.readyAt;
  await services.store.commits.write((db) => writeTimes(db, code, player, times));
}
