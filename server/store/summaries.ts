import { sql } from "kysely";
import type { MatchSummary } from "../../shared/protocol.ts";
import { tellApart } from "../match/look-alikes.ts";
import type { Affairs } from "../match/match.ts";
import { finishedSeats, unfinishedSeats } from "./results.ts";
import type { Database } from "./tables.ts";

const MOST = 100;
/** Above the limit on a player's seats. It bounds the sort for those who had more before there was one. */
const MOST_SORTED = 1000;

/** Their order changes with every action, so they are sorted here rather than indexed at each write. */
function unfinished(db: Database, player: string) {
  return db
    .selectFrom(unfinishedSeats(db, player).select(["match", "seat", "bot"]).limit(MOST_SORTED).as("seats"))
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
      "affairs",
      // A match does not wait for a player whose seat a bot is playing.
      sql<number>`case when seats.bot is null then coalesce((actions.waiting >> seats.seat) & 1, 0) else 0 end`.as(
        "waits",
      ),
      fn.coalesce("actions.at", "matches.created_at").as("active_at"),
    ])
    .orderBy("waits", "desc")
    .orderBy("active_at", "desc")
    .limit(MOST)
    .execute();
}

function finished(db: Database, player: string, most: number) {
  return finishedSeats(db, player)
    .innerJoin("matches", "matches.code", "seats.match")
    .select(["code", "game", "status", "ended_at", "outcome"])
    .$narrowType<{ ended_at: number }>()
    .limit(most)
    .execute();
}

/** A player's matches: those that wait for them, then the others under way, then the finished. */
export async function matchesOf(db: Database, player: string): Promise<MatchSummary[]> {
  const open = await unfinished(db, player);
  const ended = await finished(db, player, MOST - open.length);
  const matches = [
    // A match that ends between the two reads is in both.
    ...open
      .filter(({ code }) => !ended.some((each) => each.code === code))
      .map(({ due, affairs, waits, active_at, ...match }) => ({
        ...match,
        waitingForYou: waits === 1,
        activeAt: active_at,
        day: (JSON.parse(affairs) as Affairs).day,
        midnight: due ?? undefined,
      })),
    ...ended.map(({ ended_at, outcome, ...match }) => ({
      ...match,
      waitingForYou: false,
      activeAt: ended_at,
      ...(outcome === "aborted" && { aborted: true as const }),
    })),
  ];
  if (matches.length === 0) return [];

  const seats = await db
    .selectFrom("seats")
    .select(["match", "player", "name"])
    .where(
      "match",
      "in",
      matches.map(({ code }) => code),
    )
    .orderBy("match")
    .orderBy("seat")
    .execute();
  return matches.map((summary) => ({
    ...summary,
    players: tellApart(seats.filter(({ match }) => match === summary.code)).map(({ name }) => name),
  }));
}
