import { ABORTS_REMEMBERED_MS, type QueueRefusal, refuseForAborts } from "../../../shared/protocol/queue.ts";
import type { Entrant } from "../../match/model/match.ts";
import { abortsOf } from "../../match/store/aborts.ts";
import type { Services } from "../../services.ts";
import { MINUTE_MS } from "../../time/spans.ts";

/** The wait after the first abort that a player has caused, the second, and so on. */
const WAITS_MS = [0, 1, 2, 5, 10].map((minutes) => minutes * MINUTE_MS);
const FRONT_KEPT_MS = 10 * MINUTE_MS;

/** Refuses a player who is still waiting out their repeated aborts. */
export async function checkWait(
  { store, clock }: Services,
  player: string,
): Promise<QueueRefusal | undefined> {
  const now = clock.now();
  const since = now - ABORTS_REMEMBERED_MS;
  const aborts = await abortsOf(store.db, player, { caused: true, since, limit: WAITS_MS.length });
  const [latest, wait = 0] = [aborts[0], WAITS_MS[aborts.length - 1]];
  // An abort in the future means that the system clock was set back, which must not lengthen the wait.
  if (!latest || latest.at > now + wait) return undefined;
  const left = latest.at + wait - now;
  return wait > 0 && left > 0 ? refuseForAborts(left) : undefined;
}

/** Whether the last match that a queue gave this player was aborted, just now, by someone else. */
export async function isOwedFront(
  { store, clock }: Services,
  { player, matchings }: Entrant,
): Promise<boolean> {
  const since = clock.now() - FRONT_KEPT_MS;
  const [latest] = await abortsOf(store.db, player, { caused: false, since, limit: 1 });
  return latest?.matchings === matchings;
}
