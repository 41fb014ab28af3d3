import type { CloseReason } from "../../../shared/protocol/match.ts";
import { DELETED_PLAYER_NAME } from "../../../shared/protocol/ratings.ts";
import { unlessClosed } from "../../match/model/guards.ts";
import { leaveForGood, unname } from "../../match/model/leaving.ts";
import { tablesThatKnow } from "../../match/store/player-matches.ts";
import type { Services } from "../../services.ts";
import { newPlayerId } from "../players/auth.ts";
import { rateMatch } from "../ratings/rate-match.ts";

type Dependencies = Pick<Services, "store" | "matches" | "clock">;

/** The player goes after their matches, so that if this fails half way their token can still ask again. */
export async function deleteProfile(
  services: Dependencies,
  player: string,
  reason: "deleted" | "removed",
): Promise<void> {
  const closure = `player-${reason}` as const;
  await anonymizeAll(services, player, closure);
  await services.store.players.delete(player, reason, services.clock.now());
  // Another of their devices may have sat down or spoken meanwhile.
  await anonymizeAll(services, player, closure);
  await services.matches.announceRename(player);
}

async function anonymizeAll(services: Dependencies, player: string, closure: CloseReason): Promise<void> {
  const { db } = services.store;
  for (const code of await tablesThatKnow(db, player))
    await anonymizeIn(services, code, player, closure).catch(unlessClosed);
  await db.deleteFrom("visits").where("player", "=", player).execute();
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
    await live.inTurn((match) => live.commit(leaveForGood(match, player, closure)));
    // While the seat is still theirs, so that the winner is paid for beating their real rating.
    await rateMatch(store, code);
    await live.inTurn((match) => live.commit(unname(match, player, alias)));
  });
  await store.db
    .updateTable("chat")
    .set({ player: alias, name: DELETED_PLAYER_NAME })
    .where((line) => line.and({ match: code, player }))
    .execute();
}
