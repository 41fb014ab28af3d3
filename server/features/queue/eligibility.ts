import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import type { QueueRefusal } from "../../../shared/protocol/queue.ts";
import { belongsToPerson, type Match, NO_HOST, seatOf } from "../../match/model/match.ts";
import { stand } from "../../match/model/seating.ts";
import { liveTablesOf } from "../../match/store/player-matches.ts";
import type { Services } from "../../services.ts";

/** Refuses a player who is needed at a live match. */
export async function checkFree(services: Services, player: string): Promise<QueueRefusal | undefined> {
  for (const code of await liveTablesOf(services.store.db, player, ["seating", "playing"])) {
    const match = await services.store.matches.load(code);
    if (match && needs(match, player)) {
      return { ...refuse("in-a-match", `You are already in a match of ${match.game.title}`), table: code };
    }
  }
  return undefined;
}

/** Stands a player up wherever a host could otherwise start a second live match with them. */
export async function leaveOtherTables(services: Services, player: string): Promise<void> {
  for (const code of await liveTablesOf(services.store.db, player, ["seating"])) {
    try {
      await services.matches.change(code, (match) => stand(match, player, "queued"));
    } catch (error) {
      // The table has gone, or it holds them, which is for `checkFree` to find.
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
  const keepsOthersWaiting = !seats[seat]?.bot && seats.filter(belongsToPerson).length > 1;
  return keepsOthersWaiting && !game.result(table) && !game.isOut(table, seat);
}
