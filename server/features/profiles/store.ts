import {
  DELETED_PLAYER_NAME,
  HISTORY_PAGE,
  type History,
  type PastMatch,
} from "../../../shared/protocol/ratings.ts";
import { outcomeOf } from "../../match/model/match.ts";
import type { Store } from "../../match/store/match-store.ts";
import { finishedSeats } from "../../match/store/player-matches.ts";
import { writeResults } from "../../match/store/write-match.ts";
import type { Database } from "../../store/schema.ts";
import { seatsOf } from "../ratings/standings-store.ts";

interface HistoryQuery {
  readonly player: string;
  /** The last match of the page before. Unlike `page`, it costs the same however far back it is. */
  readonly after?: Pick<PastMatch, "endedAt" | "code">;
  readonly page: number;
  /** A code is enough to enter a match, so unlisted matches are shown only to their own player. */
  readonly withUnlisted: boolean;
}

export function profileOf(db: Database, id: string) {
  return db
    .selectFrom("players")
    .select(["id", "name", "created_at as since"])
    .where("id", "=", id)
    .executeTakeFirst();
}

export async function historyOf(store: Store, query: HistoryQuery): Promise<History> {
  const rows = await pageOf(store, query);
  const past: PastMatch[] = [];
  for (const { code, game, seat, listed, ended_at, ...row } of rows.slice(0, HISTORY_PAGE)) {
    const outcome = row.outcome ?? (await fillInOutcome(store, code, seat));
    if (!outcome) continue;
    const seats = await seatsOf(store.db, code);
    past.push({
      code,
      game,
      listed: listed === 1,
      endedAt: ended_at,
      outcome,
      others: seats.toSpliced(seat, 1).map(({ name, player }) => ({ name, player })),
      rating: seats[seat]?.rating,
    });
  }
  return { matches: past, more: rows.length > HISTORY_PAGE };
}

function pageOf({ db }: Store, { player, after, page, withUnlisted }: HistoryQuery) {
  const all = finishedSeats(db, player, { onlyListed: !withUnlisted });
  const earlier = after
    ? all
        .where("ended_at", "<=", after.endedAt)
        .where((row) => row("ended_at", "<", after.endedAt).or("match", ">", after.code))
    : all;
  // The join comes after the offset, so that skipping reads only the index.
  const seats = earlier
    .select(["match", "seat", "listed", "ended_at", "outcome"])
    .$narrowType<{ ended_at: number }>()
    .offset(page * HISTORY_PAGE)
    .limit(HISTORY_PAGE + 1);
  return db
    .selectFrom(seats.as("page"))
    .innerJoin("matches", "matches.code", "page.match")
    .select(["code", "game", "seat", "page.listed", "ended_at", "outcome"])
    .orderBy("ended_at", "desc")
    .orderBy("page.match")
    .execute();
}

/** For a match that ended before outcomes were stored. Undefined if it has just been deleted. */
async function fillInOutcome({ db, matches }: Store, code: string, seat: number) {
  const match = await matches.load(code);
  if (!match) return undefined;
  // A store that cannot be written can still show a history, and the next read tries again.
  await writeResults(db, match).catch(() => {});
  return outcomeOf(match, seat);
}

export async function anonymizeChat(
  db: Database,
  match: string,
  player: string,
  alias: string,
): Promise<void> {
  await db
    .updateTable("chat")
    .set({ player: alias, name: DELETED_PLAYER_NAME })
    .where((line) => line.and({ match, player }))
    .execute();
}

export async function deleteVisits(db: Database, player: string): Promise<void> {
  await db.deleteFrom("visits").where("player", "=", player).execute();
}
