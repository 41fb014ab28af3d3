/*
 * Which browsers may still show "It is your turn" for a match. A withdrawal is itself a notification, so it
 * goes to those alone.
 */

import type { Store } from "../../store/store.ts";

export async function recordTurnNotices({ db }: Store, match: string, endpoints: string[]): Promise<void> {
  if (endpoints.length === 0) return;
  await db
    .insertInto("turn_notices")
    .values(endpoints.map((endpoint) => ({ match, endpoint })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Resolves with those of the endpoints that had one. */
export async function clearTurnNotices({ db }: Store, match: string, endpoints: string[]): Promise<string[]> {
  if (endpoints.length === 0) return [];
  const cleared = await db
    .deleteFrom("turn_notices")
    .where("match", "=", match)
    .where("endpoint", "in", endpoints)
    .returning("endpoint")
    .execute();
  return cleared.map(({ endpoint }) => endpoint);
}
