import type { Entrant } from "../match/model/match.ts";
import { MatchedAlready } from "./errors.ts";
import type { Database } from "./tables.ts";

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
