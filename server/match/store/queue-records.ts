import { ABORTS_REMEMBERED_MS } from "../../../shared/protocol/queue.ts";
import { Conflict } from "../../store/group-commit.ts";
import type { Database } from "../../store/schema.ts";
import type { Entrant, Match } from "../model/match.ts";

/** A queue on another node has seated this player since they joined the one that is writing. */
export class MatchedAlready extends Conflict {
  readonly player: string;

  constructor(player: string) {
    super(`Player ${player} has been matched already`);
    this.player = player;
  }
}

export async function timesMatchedOf(db: Database, player: string): Promise<number> {
  const row = await db.selectFrom("players").select("matchings").where("id", "=", player).executeTakeFirst();
  return row?.matchings ?? 0;
}

/** Runs in the transaction that writes the seat, so a player who is in two nodes' queues is seated only once. */
export async function recordMatched(transaction: Database, { player, matchings }: Entrant): Promise<void> {
  const { numUpdatedRows } = await transaction
    .updateTable("players")
    .set({ matchings: matchings + 1 })
    .where((row) => row.and({ id: player, matchings }))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw new MatchedAlready(player);
}

/** Records for each player whether they caused the abort, in the transaction that stores the abort. */
export async function writeAborts(
  db: Database,
  { seats, metadata: affairs }: Match,
  now: number,
): Promise<void> {
  for (const [seat, { player }] of seats.entries()) {
    await db
      .deleteFrom("aborts")
      .where("player", "=", player)
      .where("at", "<", now - ABORTS_REMEMBERED_MS)
      .execute();
    const row = await db
      .selectFrom("players")
      .select("matchings")
      .where("id", "=", player)
      .executeTakeFirst();
    const caused = affairs.leavers?.includes(seat) ? 1 : 0;
    if (row)
      await db
        .insertInto("aborts")
        .values({ player, ...row, caused, at: now })
        .execute();
  }
}

/** A player's aborts since a time, the latest first: those that they caused, or else those that they did not. */
export function abortsOf(
  db: Database,
  player: string,
  { caused, since, limit }: { readonly caused: boolean; readonly since: number; readonly limit: number },
) {
  return db
    .selectFrom("aborts")
    .select(["at", "matchings"])
    .where((row) => row.and({ player, caused: caused ? 1 : 0 }))
    .where("at", ">=", since)
    .orderBy("at", "desc")
    .orderBy("matchings", "desc")
    .limit(limit)
    .execute();
}
