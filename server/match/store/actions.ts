import { setImmediate } from "node:timers/promises";
import pLimit from "p-limit";
import type { Database, Schema } from "../../store/schema.ts";

export type ActionRow = Omit<Schema["actions"], "match" | "waiting" | "at">;

export const ACTION_PAGE = 250;

/** Shared by all readers, so that however many there are, play waits for at most this many pages. */
const reading = pLimit(2);

/** The actions with versions from `from` up to, but without, `before`. */
export function actionRows(db: Database, code: string, from: number, before?: number): Promise<ActionRow[]> {
  const rows = db
    .selectFrom("actions")
    .select(["version", "seat", "intent_id", "kind", "events", "rolls"])
    .where("match", "=", code)
    .where("version", ">=", from)
    .orderBy("version");
  return (before === undefined ? rows : rows.where("version", "<", before)).execute();
}

/** A match's actions up to version `last`, a page at a time. Throws if the match is deleted meanwhile. */
export async function* actionPages(db: Database, code: string, last: number): AsyncGenerator<ActionRow[]> {
  for (let from = 1; from <= last; from += ACTION_PAGE) {
    const before = Math.min(from + ACTION_PAGE, last + 1);
    const page = await reading(async () => {
      // SQLite answers synchronously, so without this no socket would be read until the last page.
      await setImmediate();
      return actionRows(db, code, from, before);
    });
    if (page.length < before - from) throw new Error(`Match ${code} is missing actions after ${from - 1}`);
    yield page;
  }
}
