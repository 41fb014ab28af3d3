import { dropSubscription, fetchPushKey, saveSubscription } from "../net/push.ts";
import workerUrl from "./service-worker.ts?worker&url";

export type PushState = "on" | "off" | "insecure" | "unsupported" | "blocked";

function obstacle(): PushState | undefined {
  if (!isSecureContext) return "insecure";
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window))
    return "unsupported";
  return Notification.permission === "denied" ? "blocked" : undefined;
}

/** Also renews a subscription, as the worker, the player or the server's keys may have changed since. */
export async function refreshPush(): Promise<PushState> {
  const found = obstacle();
  if (found) return found;
  if (!(await currentSubscription())) return "off";
  await subscribe();
  return "on";
}

export async function switchOn(): Promise<PushState> {
  // Before any other wait, since browsers ask only in answer to a click.
  if ((await Notification.requestPermission()) !== "granted") return obstacle() ?? "off";
  await subscribe();
  return "on";
}

export async function switchOff(): Promise<PushState> {
  const subscription = await currentSubscription();
  if (!subscription) return "off";
  await subscription.unsubscribe();
  // A server that misses this hears of it from the push service.
  await dropSubscription(subscription).catch(() => undefined);
  return "off";
}

async function currentSubscription(): Promise<PushSubscription | null | undefined> {
  const registration = await navigator.serviceWorker.getRegistration(workerUrl);
  return registration?.pushManager.getSubscription();
}

async function subscribe(): Promise<void> {
  const key = await fetchPushKey();
  const { pushManager } = await activeWorker();
  const old = await pushManager.getSubscription();
  const oldKey = new Uint8Array(old?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (oldKey.join() !== key.join()) await old?.unsubscribe();

  const subscription = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: new Uint8Array(key),
  });
  try {
    await saveSubscription(subscription);
  } catch (error) {
    // Otherwise a switch that failed would be on at the next visit.
    if (!old) await subscription.unsubscribe();
    throw error;
  }
}

/** The worker's scope holds no page, so `serviceWorker.ready` would never resolve. */
async function activeWorker(): Promise<ServiceWorkerRegistration> {
  const type = import.meta.env.DEV ? "module" : "classic";
  const registration = await navigator.serviceWorker.register(workerUrl, { type });
  for (;;) {
    const coming = registration.installing ?? registration.waiting;
    if (registration.active || !coming) return registration;
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  }
}
