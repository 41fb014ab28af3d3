import type { Database } from "./tables.ts";

export interface Due {
  readonly due: number;
  readonly match: string;
}

/** A page of the deadlines that have fallen due, going on from the last of the page before. */
export function dueBy(db: Database, now: number, after: Due, most: number): Promise<Due[]> {
  return db
    .selectFrom("deadlines")
    .select(["due", "match"])
    .where("due", "<=", now)
    .where((row) => row(row.refTuple("due", "match"), ">", row.tuple(after.due, after.match)))
    .orderBy("due")
    .orderBy("match")
    .limit(most)
    .execute();
}

export async function earliestDeadline(db: Database): Promise<number | undefined> {
  return (await db.selectFrom("deadlines").select("due").orderBy("due").limit(1).executeTakeFirst())?.due;
}
