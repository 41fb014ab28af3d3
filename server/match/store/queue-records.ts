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

/** How often a queue has seated the player. Undefined if the profile has been deleted. */
export async function timesMatchedOf(db: Database, player: string): Promise<number | undefined> {
  const row = await db.selectFrom("players").select("matchings").where("id", "=", player).executeTakeFirst();
  return row?.matchings;
}

/** Runs in the transaction that writes the seat, so a player who is in two nodes' queues is seated only once. */
export async function recordMatched(transaction: Database, { player, timesMatched }: Entrant): Promise<void> {
  const { numUpdatedRows } = await transaction
    .updateTable("players")
    .set({ matchings: timesMatched + 1 })
    .where((row) => row.and({ id: player, matchings: timesMatched }))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw new MatchedAlready(player);
}

/** Records for each player whether they caused the abort, in the transaction that stores the abort. */
export async function writeAborts(db: Database, { seats, metadata }: Match, now: number): Promise<void> {
  for (const [seat, { player }] of seats.entries()) {
    const aborts = db.deleteFrom("aborts").where("player", "=", player);
    await aborts.where("at", "<", now - ABORTS_REMEMBERED_MS).execute();
    const matchings = await timesMatchedOf(db, player);
    if (matchings === undefined) continue;
    const caused = metadata.leavers?.includes(seat) ? 1 : 0;
    await db.insertInto("aborts").values({ player, matchings, caused, at: now }).execute();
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
    .select(["at", "matchings as timesMatched"])
    .where((row) => row.and({ player, caused: caused ? 1 : 0 }))
    .where("at", ">=", since)
    .orderBy("at", "desc")
    .orderBy("matchings", "desc")
    .limit(limit)
    .execute();
}
