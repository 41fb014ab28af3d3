import type { Player } from "../../../shared/protocol/match.ts";
import type { Services } from "../../services.ts";
import type { Store } from "../../store/store.ts";
import { unlessClosed } from "../model/guards.ts";
import { changeSeat, seatOf } from "../model/match.ts";
import { unfinishedSeats } from "../store/results.ts";
import type { LiveMatch } from "./live-match.ts";

/** Safe to repeat, so a rename that fails half way is finished by asking again. */
export async function renamePlayer({ store, matches }: Services, player: Player): Promise<void> {
  await store.players.rename(player);
  const stale = unfinishedSeats(store.db, player.id).select("match").where("name", "!=", player.name);
  for (const { match } of await stale.execute())
    await matches.use(match, (live) => renameSeat(store, live, player.id)).catch(unlessClosed);
  await matches.announceRename(player.id);
}

/**
 * Gives a player's seat, if they have one, their stored name. It is read in the match's queue, so the last
 * of two renames wins. Resolves with that name, or undefined if the profile has been deleted.
 */
export function renameSeat({ players }: Store, live: LiveMatch, player: string): Promise<string | undefined> {
  return live.inTurn(async (match) => {
    const name = (await players.byId(player))?.name;
    const seat = seatOf(match, player);
    if (name !== undefined && seat !== undefined && match.seats[seat]?.name !== name)
      await live.commit({ match: changeSeat(match, seat, { name }) });
    return name;
  });
}
