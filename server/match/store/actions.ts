import { setImmediate } from "node:timers/promises";
import { type CompiledQuery, expressionBuilder } from "kysely";
import pLimit from "p-limit";
import { sum } from "../../../shared/util/collections.ts";
import { Conflict } from "../../store/group-commit.ts";
import type { Database, Schema } from "../../store/schema.ts";
import type { Match, StoredAction } from "../model/match.ts";
import { SNAPSHOT_EVERY, saveSnapshot } from "./snapshots.ts";

function timeOfAction(order: "asc" | "desc") {
  return expressionBuilder<Schema, "matches">()
    .selectFrom("actions")
    .select("at")
    .whereRef("actions.match", "=", "matches.code")
    .orderBy("version", order)
    .limit(1);
}

/** For a query on `matches`. Before the start, neither has a row. */
export const firstActionAt = timeOfAction("asc");
export const lastActionAt = timeOfAction("desc");

export type ActionRow = Omit<Schema["actions"], "match" | "waiting" | "at">;

export const ACTION_PAGE = 250;

/** Shared by all readers, so that however many there are, play waits for at most this many pages. */
const reading = pLimit(2);

/** The actions with versions in [`from`, `before`). */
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

export type WriteAction = (db: Database, match: Match, action: StoredAction, now: number) => Promise<void>;

/** Compiling the insert takes longer than running it, so each store compiles it once, for its own dialect. */
export function actionWriter(): WriteAction {
  let insert: CompiledQuery | undefined;

  return async (db, match, action, now) => {
    const row = rowOf(match, action, now);
    insert ??= db
      .insertInto("actions")
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .compile();
    const { numAffectedRows } = await db.executeQuery({ ...insert, parameters: Object.values(row) });
    if (numAffectedRows === 0n) throw new Conflict(`Match ${row.match} has an action ${row.version} already`);
    if (row.version % SNAPSHOT_EVERY === 0) await saveSnapshot(db, match);
  };
}

function rowOf({ code, game, table }: Match, action: StoredAction, now: number): Schema["actions"] {
  return {
    match: code,
    version: action.version,
    seat: action.seat ?? null,
    intent_id: action.intentId ?? null,
    kind: action.kind,
    events: JSON.stringify(action.events),
    rolls: action.rolls,
    waiting: sum((table ? game.seatsToAct(table) : []).map((seat) => 1 << seat)),
    at: now,
  };
}
