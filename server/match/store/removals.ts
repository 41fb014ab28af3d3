import { setImmediate } from "node:timers/promises";
import type { CloseReason } from "../../../shared/protocol/match.ts";
import { randomToken } from "../../platform/random.ts";
import { upsert } from "../../store/queries.ts";
import type { Database } from "../../store/schema.ts";
import { deleteUnusedContent } from "./snapshots.ts";

/** Rows deleted by one statement. */
export const TRIM_ROWS = 250;

async function deleteInSteps(
  db: Database,
  table: "actions" | "chat",
  order: "version" | "line",
  code: string,
  before: number,
): Promise<void> {
  for (;;) {
    const next = await db
      .selectFrom(table)
      .select(({ ref }) => ref(order).as("position"))
      .where("match", "=", code)
      .orderBy(order)
      .offset(TRIM_ROWS)
      .limit(1)
      .executeTakeFirst();
    if (!next || next.position > before) return;
    await db.deleteFrom(table).where("match", "=", code).where(order, "<", next.position).execute();
    // SQLite answers synchronously, so this is when sockets are read.
    await setImmediate();
  }
}

/**
 * Deletes the bulk of a match that is about to be deleted, in short commits, so that the cascade has little
 * to do. The actions from its snapshot on stay, so it still opens if the deletion is interrupted.
 */
export async function trimMatch(db: Database, code: string): Promise<void> {
  const snapshot = await db
    .selectFrom("snapshots")
    .select("version")
    .where("match", "=", code)
    .executeTakeFirst();
  if (snapshot) await deleteInSteps(db, "actions", "version", code, snapshot.version);
  await deleteInSteps(db, "chat", "line", code, Number.POSITIVE_INFINITY);
}

/** Records why matches were deleted, so that a reloaded page, another node or a late visitor can be told. */
export async function writeClosures(
  db: Database,
  codes: readonly string[],
  reason: CloseReason,
  at: number,
): Promise<void> {
  const closures = codes.map((code) => ({ code, reason, at }));
  await upsert(db, "closures", ["code"], closures);
}

/** Tells the running servers to reload these matches, and to look for signed-out devices among their sockets. */
export async function recordRemoval(db: Database, matches: readonly string[], at: number): Promise<void> {
  await db
    .insertInto("removals")
    .values({ id: randomToken(9), matches: JSON.stringify(matches), at })
    .execute();
}

export async function removalIds(db: Database): Promise<string[]> {
  return (await db.selectFrom("removals").select("id").execute()).map(({ id }) => id);
}

export async function matchesOfRemoval(db: Database, id: string): Promise<string[]> {
  const row = await db.selectFrom("removals").selectAll().where("id", "=", id).executeTakeFirst();
  return row ? JSON.parse(row.matches) : [];
}

/** Deletes matches and their dependent rows, and records the closures and a removal. Returns how many existed. */
export async function deleteMatches(
  db: Database,
  codes: readonly string[],
  reason: CloseReason,
  now: number,
): Promise<number> {
  for (const code of codes) await trimMatch(db, code);
  return db.transaction().execute(async (transaction) => {
    const gone = await transaction
      .deleteFrom("matches")
      .where("code", "in", codes)
      .returning(["code", "content"])
      .execute();
    if (gone.length === 0) return 0;
    await deleteUnusedContent(transaction, gone);
    const matches = gone.map(({ code }) => code);
    await writeClosures(transaction, matches, reason, now);
    await recordRemoval(transaction, matches, now);
    return gone.length;
  });
}
