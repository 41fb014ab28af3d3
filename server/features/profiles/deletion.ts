import type { CloseReason } from "../../../shared/protocol/match.ts";
import { ignoreClosed } from "../../match/model/guards.ts";
import { anonymize, removePlayer } from "../../match/model/leaving.ts";
import type { Store } from "../../match/store/match-store.ts";
import { matchesInvolving } from "../../match/store/player-matches.ts";
import type { Services } from "../../services.ts";
import { leaveAllCampaigns } from "../campaigns/changes.ts";
import { withdrawVersions } from "../packs/store.ts";
import { newPlayerId } from "../players/auth.ts";
import { deletePlayer } from "../players/store.ts";
import { rateMatch } from "../ratings/rate-match.ts";
import { anonymizeChat, deleteVisits } from "./store.ts";

type Dependencies = Pick<Services, "matches" | "clock"> & { readonly store: Store };

/** The player's row is deleted after their matches are anonymized, so that their token can retry after a failure. */
export async function deleteProfile(
  services: Dependencies,
  player: string,
  reason: "deleted" | "removed",
): Promise<void> {
  const closure = `player-${reason}` as const;
  await anonymizeAll(services, player, closure);
  await deletePlayer(services.store.db, player, reason, services.clock.now());
  // Another of their devices may have sat down or spoken meanwhile.
  await anonymizeAll(services, player, closure);
  await services.matches.announceRename(player);
}

async function anonymizeAll(services: Dependencies, player: string, closure: CloseReason): Promise<void> {
  const { db } = services.store;
  // First, so that no campaign seats them in a new match meanwhile.
  await leaveAllCampaigns(services, player);
  await withdrawVersions(db, player, services.clock.now());
  for (const code of await matchesInvolving(db, player))
    await anonymizeIn(services, code, player, closure).catch(ignoreClosed);
  await deleteVisits(db, player);
}

async function anonymizeIn(
  { store, matches }: Dependencies,
  code: string,
  player: string,
  closure: CloseReason,
): Promise<void> {
  // A new one for each match, so that nothing links them.
  const alias = newPlayerId();
  await matches.use(code, async (live) => {
    await live.update((match) => removePlayer(match, player, closure));
    // While the seat is still theirs, so that the winner is rated against their real rating.
    await rateMatch(store, code);
    await live.update((match) => anonymize(match, player, alias));
  });
  await anonymizeChat(store.db, code, player, alias);
}
