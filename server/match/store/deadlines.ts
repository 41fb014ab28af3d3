import { type SqlBool, sql } from "kysely";
import type { Database } from "../../store/schema.ts";
import { CALENDAR_KINDS } from "../model/deadlines.ts";
import { lastActionAt } from "./actions.ts";

export interface Due {
  readonly due: number;
  readonly match: string;
}

/** Nightly deadlines are in calendar time, and are due for every daily match at once. The rest are in service time. */
export type Lane = "nightly" | "prompt";

export function laneOf(kind: string): Lane {
  return CALENDAR_KINDS.includes(kind) ? "nightly" : "prompt";
}

/** The kinds are spelt out as in the lane's index, which is otherwise not used. */
function deadlinesIn(db: Database, lane: Lane) {
  const kinds = sql.join(CALENDAR_KINDS.map((kind) => sql.lit(kind)));
  return db
    .selectFrom("deadlines")
    .where(lane === "nightly" ? sql<SqlBool>`kind in (${kinds})` : sql<SqlBool>`kind not in (${kinds})`)
    .select(["due", "match"])
    .orderBy("due")
    .orderBy("match");
}

/** A page of the deadlines that are due. `after` is the last of the previous page. */
export function dueBy(db: Database, lane: Lane, now: number, after: Due, most: number): Promise<Due[]> {
  return deadlinesIn(db, lane)
    .where("due", "<=", now)
    .where((row) => row(row.refTuple("due", "match"), ">", row.tuple(after.due, after.match)))
    .limit(most)
    .execute();
}

export async function earliestDeadline(db: Database, lane: Lane): Promise<number | undefined> {
  return (await deadlinesIn(db, lane).limit(1).executeTakeFirst())?.due;
}

/** When any match with a prompt deadline was last played or created. It reads no other match's actions. */
export async function lastTimedActivity(db: Database): Promise<number | undefined> {
  const timed = deadlinesIn(db, "prompt").clearSelect().clearOrderBy().select("match");
  const { at } = await db
    .selectFrom("matches")
    .select(({ fn }) => fn.max<number | null>(fn.coalesce(lastActionAt, "created_at")).as("at"))
    .where("code", "in", timed)
    .executeTakeFirstOrThrow();
  return at ?? undefined;
}
