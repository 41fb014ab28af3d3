import { sql } from "kysely";
import type { MatchSummary } from "../../../shared/protocol/match.ts";
import { disambiguateNames } from "../../match/model/look-alikes.ts";
import type { MatchMetadata } from "../../match/model/match.ts";
import { finishedSeats, unfinishedSeats } from "../../match/store/player-matches.ts";
import type { Database } from "../../store/schema.ts";
import { joinedAmong } from "../campaigns/store.ts";

const MAX_SUMMARIES = 100;
/** Above the limit on a player's seats. It bounds the sort for those who had more before there was one. */
const MAX_SORTED = 1000;

/** Their order changes with every action, so they are sorted here rather than indexed at each write. */
function unfinished(db: Database, player: string) {
  return db
    .selectFrom(unfinishedSeats(db, player).select(["match", "seat", "bot"]).limit(MAX_SORTED).as("seats"))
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
      "offered_after",
      "campaign",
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
    .limit(MAX_SUMMARIES)
    .execute();
}

function finished(db: Database, player: string) {
  return finishedSeats(db, player)
    .innerJoin("matches", "matches.code", "seats.match")
    .select(["code", "game", "status", "ended_at", "outcome", "campaign", "affairs"])
    .$narrowType<{ ended_at: number }>();
}

/** The finished matches that these offers of a rematch follow. An offer is shown on its match, and not as a match of its own. */
async function withOffers(
  db: Database,
  player: string,
  offers: readonly { offered_after: string | null; affairs: string }[],
) {
  if (offers.length === 0) return [];
  const awaited = new Map(
    offers.map(({ offered_after, affairs }) => {
      const { invited }: MatchMetadata = JSON.parse(affairs);
      return [offered_after, invited?.includes(player) ? "you" : "others"] as const;
    }),
  );
  const rows = await finished(db, player)
    .clearOrderBy()
    .where("seats.match", "in", [...awaited.keys()])
    .execute();
  return rows.map((row) => ({ ...row, rematchAwaits: awaited.get(row.code) }));
}

/** A player's matches: those that wait for them, the others under way, any with a rematch on offer, the rest. */
export async function matchesOf(db: Database, player: string): Promise<MatchSummary[]> {
  const rows = await unfinished(db, player);
  const open = rows.filter(({ offered_after }) => offered_after === null);
  const offered = await withOffers(
    db,
    player,
    rows.filter(({ offered_after }) => offered_after !== null),
  );
  const latest = await finished(db, player)
    .limit(MAX_SUMMARIES - open.length)
    .execute();
  const ended = [
    ...offered,
    ...latest.filter(({ code }) => !offered.some((each) => each.code === code)),
  ].slice(0, MAX_SUMMARIES - open.length);
  const matches = [
    // A match that ends between the two reads is in both.
    ...open
      .filter(({ code }) => !ended.some((each) => each.code === code))
      .map(({ due, affairs, waits, active_at, offered_after, ...match }) => ({
        ...match,
        waitingForYou: waits === 1,
        activeAt: active_at,
        day: (JSON.parse(affairs) as MatchMetadata).day,
        midnight: due ?? undefined,
      })),
    ...ended.map(({ ended_at, outcome, affairs, ...match }) => ({
      ...match,
      waitingForYou: false,
      activeAt: ended_at,
      rematch: (JSON.parse(affairs) as MatchMetadata).rematch,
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
  const campaigns = matches.flatMap(({ campaign }) => campaign ?? []);
  const joined = await joinedAmong(db, player, campaigns);
  return matches.map((summary) => ({
    ...summary,
    campaign: joined.find((code) => code === summary.campaign),
    players: disambiguateNames(seats.filter(({ match }) => match === summary.code)).map(({ name }) => name),
  }));
}
