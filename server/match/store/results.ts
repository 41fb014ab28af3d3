import { sql } from "kysely";
import type { Database } from "../../store/schema.ts";
import type { Match } from "../model/match.ts";
import { outcomeOf } from "../model/match.ts";

/** Records a finished match on its seats. Without `endedAt`, the stored time is kept. */
export async function writeResults(db: Database, match: Match, endedAt?: number): Promise<void> {
  for (const seat of match.seats.keys()) {
    await db
      .updateTable("seats")
      .set({ outcome: outcomeOf(match, seat), ended_at: endedAt, listed: match.settings.listed ? 1 : 0 })
      .where((row) => row.and({ match: match.code, seat }))
      .execute();
  }
}

/** A player's seats in finished matches, the latest first, in the order of an index. */
export function finishedSeats(db: Database, player: string, { onlyListed = false } = {}) {
  return (
    db
      .selectFrom("seats")
      .where("player", "=", player)
      .where("ended_at", "is not", null)
      // A partial index is used only if its condition is a literal.
      .$if(onlyListed, (query) => query.where("listed", "=", sql.lit(1)))
      .orderBy("ended_at", "desc")
      .orderBy("match")
  );
}

/** A player's seats in matches that have not started or not finished. */
export function unfinishedSeats(db: Database, player: string) {
  return db.selectFrom("seats").where("player", "=", player).where("ended_at", "is", null);
}
