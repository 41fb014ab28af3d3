import { sql } from "kysely";
import type { MatchSummary } from "../../shared/protocol.ts";
import type { Database } from "./tables.ts";

const MOST = 100;

/** A player's matches: those that wait for them, then the others under way, then the finished. */
export async function matchesOf(db: Database, player: string): Promise<MatchSummary[]> {
  const rows = await db
    .selectFrom("seats")
    .innerJoin("matches", "matches.code", "seats.match")
    .leftJoin("actions", (join) =>
      join.onRef("actions.match", "=", "matches.code").on("actions.version", "=", (outer) =>
        outer
          .selectFrom("actions as each")
          .select(({ fn }) => fn.max("each.version").as("last"))
          .whereRef("each.match", "=", "matches.code"),
      ),
    )
    .leftJoin("deadlines", (join) =>
      join.onRef("deadlines.match", "=", "matches.code").on("deadlines.kind", "=", "midnight"),
    )
    .select(({ fn }) => [
      "code",
      "game",
      "status",
      "due",
      sql<number>`coalesce((actions.waiting >> seats.seat) & 1, 0)`.as("waits"),
      fn.coalesce("actions.at", "matches.created_at").as("active_at"),
    ])
    .where("seats.player", "=", player)
    .orderBy("waits", "desc")
    .orderBy(sql`status = 'over'`)
    .orderBy("active_at", "desc")
    .limit(MOST)
    .execute();
  if (rows.length === 0) return [];

  const seats = await db
    .selectFrom("seats")
    .select(["match", "name"])
    .where(
      "match",
      "in",
      rows.map(({ code }) => code),
    )
    .orderBy("seat")
    .execute();
  return rows.map(({ code, game, status, due, waits, active_at }) => ({
    code,
    game,
    status,
    players: seats.filter(({ match }) => match === code).map(({ name }) => name),
    waitingForYou: waits === 1,
    activeAt: active_at,
    midnight: due ?? undefined,
  }));
}
