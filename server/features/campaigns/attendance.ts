/* Who is on a campaign's page, and whether they have agreed to start. */

import { MINUTE_MS, SECOND_MS } from "../../platform/time/spans.ts";
import type { Member } from "./campaign.ts";

/** A member is here for this long after their last stored visit. */
export const HERE_MS = 15 * SECOND_MS;
/** How long those who are ready wait for a member who is here but chooses nothing, as in a forgotten tab. */
export const IDLE_MS = 2 * MINUTE_MS;
/** The longest that anyone who is ready waits, however often the others change their choices. */
export const MAX_WAIT_MS = 5 * MINUTE_MS;

export function isHere({ seenAt }: Member, now: number): boolean {
  return now - seenAt < HERE_MS;
}

export function isReady(member: Member, now: number): boolean {
  return member.readyAt !== undefined && isHere(member, now);
}

/** When the next match starts: now if all who are here are ready, and never if none is. */
export function startTime(members: readonly Member[], now: number): number | undefined {
  const here = members.filter((member) => isHere(member, now));
  const readyTimes = here.flatMap(({ readyAt }) => readyAt ?? []);
  if (readyTimes.length === 0) return undefined;
  const choiceTimes = here.flatMap(({ readyAt, choseAt }) => (readyAt === undefined ? choseAt : []));
  if (choiceTimes.length === 0) return now;
  const firstReadyAt = Math.min(...readyTimes);
  return Math.min(Math.max(firstReadyAt, ...choiceTimes) + IDLE_MS, firstReadyAt + MAX_WAIT_MS);
}
