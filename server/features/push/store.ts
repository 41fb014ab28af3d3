import type { Store } from "../../store/store.ts";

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
  await db
    .insertInto("subscriptions")
    .values(subscription)
    .onConflict((conflict) => conflict.column("endpoint").doUpdateSet(subscription))
    .execute();
}

export async function dropSubscription({ db }: Store, player: string, endpoint: string): Promise<void> {
  await db
    .deleteFrom("subscriptions")
    .where("player", "=", player)
    .where("endpoint", "=", endpoint)
    .execute();
}
