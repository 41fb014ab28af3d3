/* Why tables were deleted, so that a reload, another node or a late visitor can be told. */

import type { CloseReason } from "../../../shared/protocol/match.ts";
import type { Database } from "../../store/schema.ts";

export async function writeClosures(
  db: Database,
  codes: readonly string[],
  reason: CloseReason,
  at: number,
): Promise<void> {
  await db
    .insertInto("closures")
    .values(codes.map((code) => ({ code, reason, at })))
    .onConflict((conflict) => conflict.column("code").doUpdateSet({ reason, at }))
    .execute();
}

export async function readClosure(db: Database, code: string): Promise<CloseReason | undefined> {
  const row = await db.selectFrom("closures").select("reason").where("code", "=", code).executeTakeFirst();
  return row?.reason;
}

export async function deleteClosuresBefore(db: Database, time: number): Promise<void> {
  await db.deleteFrom("closures").where("at", "<", time).execute();
}
