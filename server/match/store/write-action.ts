import type { CompiledQuery } from "kysely";
import { sum } from "../../../shared/util/collections.ts";
import { Conflict } from "../../store/errors.ts";
import type { Database, Schema } from "../../store/schema.ts";
import type { Match, StoredAction } from "../model/match.ts";
import { SNAPSHOT_EVERY, writeSnapshot } from "./snapshots.ts";

export type WriteAction = (db: Database, match: Match, action: StoredAction, now: number) => Promise<void>;

/** For one store. Building the insert takes longer than running it, so it is built once and given new values. */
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
    if (row.version % SNAPSHOT_EVERY === 0) await replaceSnapshot(db, match);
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

async function replaceSnapshot(db: Database, match: Match): Promise<void> {
  const snapshot = { version: match.version, state: writeSnapshot(match) };
  await db
    .insertInto("snapshots")
    .values({ match: match.code, ...snapshot })
    .onConflict((conflict) => conflict.column("match").doUpdateSet(snapshot))
    .execute();
}
