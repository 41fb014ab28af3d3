import type { Player } from "../../../shared/protocol/match.ts";
import { changeSeat, seatOf } from "../model/match.ts";
import type { LiveMatch } from "./live-match.ts";

/**
 * Gives a player's seat, if they have one, their stored name. It is read in the match's queue, so the last
 * of two renames wins. Resolves with that name, or undefined if the profile has been deleted.
 */
export function renameSeat(
  players: { byId(id: string): Promise<Player | undefined> },
  live: LiveMatch,
  player: string,
): Promise<string | undefined> {
  return live.enqueue(async (match) => {
    const name = (await players.byId(player))?.name;
    const seat = seatOf(match, player);
    if (name !== undefined && seat !== undefined && match.seats[seat]?.name !== name)
      await live.commit({ match: changeSeat(match, seat, { name }) });
    return name;
  });
}
