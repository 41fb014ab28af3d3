import { type SqlBool, sql } from "kysely";
import type { Database } from "./tables.ts";

export interface Due {
  readonly due: number;
  readonly match: string;
}

/** Nightly deadlines fall for every daily match at once. For the rest, somebody may be waiting. */
export type Lane = "nightly" | "prompt";

const NIGHTLY = ["midnight", "reminder"];

export function laneOf(kind: string): Lane {
  return NIGHTLY.includes(kind) ? "nightly" : "prompt";
}

/** The kinds are spelt out as in the lane's index, which is otherwise not used. */
function deadlinesIn(db: Database, lane: Lane) {
  const kinds = sql.join(NIGHTLY.map((kind) => sql.lit(kind)));
  return db
    .selectFrom("deadlines")
    .where(lane === "nightly" ? sql<SqlBool>`kind in (${kinds})` : sql<SqlBool>`kind not in (${kinds})`)
    .select(["due", "match"])
    .orderBy("due")
    .orderBy("match");
}

/** A page of the deadlines that have fallen due, going on from the last of the page before. */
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
