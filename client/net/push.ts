import { SESSION_HEADER, type Session } from "../../shared/protocol/devices.ts";
import { call } from "./http.ts";

/**
 * Gives the browser a subscription under the server's current key, and the server that subscription in place of
 * the `previous` endpoint. Resolves with its endpoint. Used by both the page and the service worker.
 */
export async function subscribe(
  pushManager: PushManager,
  token: string,
  previous: string | undefined,
): Promise<string> {
  const { key } = await call<{ key: number[] }>("GET", "/push/key");
  const old = await pushManager.getSubscription();
  const oldKey = new Uint8Array(old?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (oldKey.join() !== key.join()) await old?.unsubscribe();

  const subscription = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: new Uint8Array(key),
  });
  // First, so that a player at the limit of subscriptions has room for the new one.
  if (previous && previous !== subscription.endpoint) await dropSubscription(token, previous);
  await call("PUT", "/push/subscription", { token, body: subscription.toJSON() });
  return subscription.endpoint;
}

export async function dropSubscription(token: string, endpoint: string): Promise<void> {
  await call("DELETE", "/push/subscription", { token, body: { endpoint } });
}

/** For the service worker, which cannot read the page's storage: the session cookie says whose browser this is. */
export async function tokenFromCookie(): Promise<string | undefined> {
  const { identity } = await call<Session>("POST", "/session", { headers: { [SESSION_HEADER]: "1" } });
  return identity?.token;
}

/** Says that this browser needs no withdrawal of a match's turn notice. A failure only means that it gets one. */
export async function reportSeen({ pushManager }: ServiceWorkerRegistration, code: string): Promise<void> {
  const subscription = await pushManager.getSubscription();
  if (!subscription) return;
  await call("POST", "/push/seen", { body: { endpoint: subscription.endpoint, code } }).catch(
    () => undefined,
  );
}
