import { generateVAPIDKeys, type VapidKeys } from "web-push";
import type { Store } from "../../match/store/match-store.ts";
import { insertIfAbsent, loadSetting, upsert } from "../../store/queries.ts";

/*
 * Which browsers may still show "It is your turn" for a match. A withdrawal is itself a notification, so it
 * goes to those alone.
 */

export async function recordTurnNotices({ db }: Store, match: string, endpoints: string[]): Promise<void> {
  const notices = endpoints.map((endpoint) => ({ match, endpoint }));
  await insertIfAbsent(db, "turn_notices", notices);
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

/** The keys that push services know this server by. */
export async function loadKeys({ db }: Store): Promise<VapidKeys> {
  return JSON.parse(await loadSetting(db, "push-keys", () => JSON.stringify(generateVAPIDKeys())));
}

/** Where one browser takes its notifications, and the keys that only it can read them with. */
export interface Subscription {
  readonly endpoint: string;
  readonly player: string;
  /** Signing that device out deletes the subscription. Null if it was stored before devices were recorded. */
  readonly device: string | null;
  readonly p256dh: string;
  readonly auth: string;
}

export function subscriptionsOf({ db }: Store, player: string): Promise<Subscription[]> {
  return db.selectFrom("subscriptions").selectAll().where("player", "=", player).execute();
}

/** A browser that has changed hands keeps its endpoint, which then goes to its new player. */
export async function saveSubscription({ db }: Store, subscription: Subscription): Promise<void> {
  await upsert(db, "subscriptions", ["endpoint"], [subscription]);
}

export async function deleteSubscription({ db }: Store, player: string, endpoint: string): Promise<void> {
  await db
    .deleteFrom("subscriptions")
    .where("player", "=", player)
    .where("endpoint", "=", endpoint)
    .execute();
}
