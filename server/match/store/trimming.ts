import { setImmediate } from "node:timers/promises";
import type { Database } from "../../store/schema.ts";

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
