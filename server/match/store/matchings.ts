import { MatchedAlready } from "../../store/errors.ts";
import type { Database } from "../../store/schema.ts";
import type { Entrant } from "../model/match.ts";

/* A place in a queue is good for one seat, even if its node froze and its player has queued again. */

export async function matchingsOf(db: Database, player: string): Promise<number> {
  const row = await db.selectFrom("players").select("matchings").where("id", "=", player).executeTakeFirst();
  return row?.matchings ?? 0;
}

/** In the transaction that writes the seat. */
export async function countMatching(transaction: Database, { player, matchings }: Entrant): Promise<void> {
  const { numUpdatedRows } = await transaction
    .updateTable("players")
    .set({ matchings: matchings + 1 })
    .where((row) => row.and({ id: player, matchings }))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw new MatchedAlready(player);
}
