import { must } from "../../shared/collections.ts";
import { HISTORY_PAGE, type History, type PastMatch } from "../../shared/ratings.ts";
import type { Match } from "../match/match.ts";
import { lastActionAt } from "../store/action-times.ts";
import type { Store } from "../store/store.ts";
import { seatsOf } from "./standings.ts";

interface Wanted {
  readonly player: string;
  readonly page: number;
  /** A table's code is all that it takes to enter, so one that is by link only is for its players' eyes. */
  readonly withUnlisted: boolean;
}

export async function historyOf(
  { db, matches }: Store,
  { player, page, withUnlisted }: Wanted,
): Promise<History> {
  const rows = await db
    .selectFrom("seats")
    .innerJoin("matches", "matches.code", "seats.match")
    .select(["code", "game", "seat", "listed", lastActionAt.$asScalar().as("ended_at")])
    .where("player", "=", player)
    .where("status", "=", "over")
    .$if(!withUnlisted, (query) => query.where("listed", "=", 1))
    .orderBy("ended_at", "desc")
    .orderBy("code")
    .offset(page * HISTORY_PAGE)
    .limit(HISTORY_PAGE + 1)
    .execute();

  const past: PastMatch[] = [];
  for (const { code, game, seat, listed, ended_at } of rows.slice(0, HISTORY_PAGE)) {
    const seats = await seatsOf(db, code);
    past.push({
      code,
      game,
      listed: listed === 1,
      endedAt: ended_at,
      outcome: outcomeOf(must(await matches.load(code), `match ${code}`), seat),
      others: seats.toSpliced(seat, 1).map(({ name, player }) => ({ name, player })),
      rating: seats[seat]?.rating,
    });
  }
  return { matches: past, more: rows.length > HISTORY_PAGE };
}

function outcomeOf({ game, table }: Match, seat: number): PastMatch["outcome"] {
  const { winners, draw } = must(table && game.result(table), "result");
  if (winners.includes(seat)) return "won";
  return draw ? "drawn" : "lost";
}
