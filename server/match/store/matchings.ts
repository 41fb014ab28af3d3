import { Conflict } from "../../store/group-commit.ts";
import type { Database } from "../../store/schema.ts";
import type { Entrant } from "../model/match.ts";

/** A queue on another node has seated this player since they joined the one that is writing. */
export class MatchedAlready extends Conflict {
  readonly player: string;

  constructor(player: string) {
    super(`Player ${player} has been matched already`);
    this.player = player;
  }
}

export async function matchingsOf(db: Database, player: string): Promise<number> {
  const row = await db.selectFrom("players").select("matchings").where("id", "=", player).executeTakeFirst();
  return row?.matchings ?? 0;
}

/** Runs in the transaction that writes the seat, so a player who is in two nodes' queues is seated only once. */
export async function countMatching(transaction: Database, { player, matchings }: Entrant): Promise<void> {
  const { numUpdatedRows } = await transaction
    .updateTable("players")
    .set({ matchings: matchings + 1 })
    .where((row) => row.and({ id: player, matchings }))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw new MatchedAlready(player);
}
