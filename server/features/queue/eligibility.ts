import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import { ABORTS_REMEMBERED_MS, type QueueRefusal, refuseForAborts } from "../../../shared/protocol/queue.ts";
import { type Entrant, isHumanSeat, type Match, NO_HOST, seatOf } from "../../match/model/match.ts";
import { stand } from "../../match/model/seating.ts";
import { liveMatchesOf } from "../../match/store/player-matches.ts";
import { abortsOf } from "../../match/store/queue-records.ts";
import { MINUTE_MS } from "../../platform/time/spans.ts";
import type { Services } from "../../services.ts";

/** The wait after the first abort that a player has caused, the second, and so on. */
const COOLDOWNS_MS = [0, 1, 2, 5, 10].map((minutes) => minutes * MINUTE_MS);
const PRIORITY_MS = 10 * MINUTE_MS;

/** Refuses a player who is still waiting out their repeated aborts. */
export async function checkAbortCooldown(
  { store, clock }: Services,
  player: string,
): Promise<QueueRefusal | undefined> {
  const now = clock.now();
  const since = now - ABORTS_REMEMBERED_MS;
  const aborts = await abortsOf(store.db, player, { caused: true, since, limit: COOLDOWNS_MS.length });
  const [latest, wait = 0] = [aborts[0], COOLDOWNS_MS[aborts.length - 1]];
  // An abort in the future means that the system clock was set back, which must not lengthen the wait.
  if (!latest || latest.at > now + wait) return undefined;
  const left = latest.at + wait - now;
  return wait > 0 && left > 0 ? refuseForAborts(left) : undefined;
}

/** Whether the last match that a queue gave this player was aborted, just now, by someone else. */
export async function hasPriority(
  { store, clock }: Services,
  { player, timesMatched }: Entrant,
): Promise<boolean> {
  const since = clock.now() - PRIORITY_MS;
  const [latest] = await abortsOf(store.db, player, { caused: false, since, limit: 1 });
  return latest?.timesMatched === timesMatched;
}

/** Refuses a player who is needed at a live match. */
export async function checkNotInMatch(services: Services, player: string): Promise<QueueRefusal | undefined> {
  for (const code of await liveMatchesOf(services.store.db, player, ["seating", "playing"])) {
    const match = await services.store.matches.load(code);
    if (match && needs(match, player)) {
      return { ...refuse("in-a-match", `You are already in a match of ${match.game.title}`), table: code };
    }
  }
  return undefined;
}

/** Stands a player up wherever a host could otherwise start a second live match with them. */
export async function leaveOtherMatches(services: Services, player: string): Promise<void> {
  for (const code of await liveMatchesOf(services.store.db, player, ["seating"])) {
    try {
      await services.matches.change(code, (match) => stand(match, player, "queued"));
    } catch (error) {
      // The match is gone, or their seat is reserved, which `checkNotInMatch` then reports.
      if (!(error instanceof Refused)) throw error;
    }
  }
}

function needs(match: Match, player: string): boolean {
  const { game, table, host, seats } = match;
  const seat = seatOf(match, player);
  if (seat === undefined) return false;
  if (!table) return host === NO_HOST;
  // Nobody waits for someone who plays alone, or for whom a bot stands in.
  const keepsOthersWaiting = !seats[seat]?.bot && seats.filter(isHumanSeat).length > 1;
  return keepsOthersWaiting && !game.result(table) && !game.isOut(table, seat);
}
