import { useEffect } from "preact/hooks";
import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import { knownIdentity } from "../../net/identity.ts";
import { dropSubscription, reportSeen, subscribe } from "../../net/push.ts";
import { readStorage, writeStorage } from "../../platform/storage.ts";
import { useListener } from "../../ui/hooks.ts";
import workerUrl from "./service-worker.ts?worker&url";

export type PushState = "on" | "off" | "insecure" | "unsupported" | "blocked";

const NAMELESS = refuse("unknown-player", "Give your name first, so that the server knows whom to tell");

let lastChange: Promise<unknown> = Promise.resolve();

/** Otherwise the renewal at a page's start could undo a click on the switch. */
function inOrder<T>(change: () => Promise<T>): Promise<T> {
  const done = lastChange.then(change);
  lastChange = done.catch(() => undefined);
  return done;
}

function unavailableState(): PushState | undefined {
  if (!isSecureContext) return "insecure";
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window))
    return "unsupported";
  return Notification.permission === "denied" ? "blocked" : undefined;
}

/** Also renews the subscription, as the browser may have lost it, and the player or the server's keys changed. */
export function refreshPush(): Promise<PushState> {
  return inOrder(async () => {
    const found = unavailableState();
    if (found) return found;
    const wasOn = Notification.permission === "granted" && readStorage("push-endpoint");
    if (!wasOn && !(await currentSubscription())) return "off";
    await register();
    return "on";
  });
}

/** In the background. Each page calls it at its start, as not every browser fires `pushsubscriptionchange`. */
export function renewPush(): void {
  refreshPush().catch(() => undefined);
}

export async function switchOn(): Promise<PushState> {
  // Before any other wait, since browsers ask only in answer to a click.
  if ((await Notification.requestPermission()) !== "granted") return unavailableState() ?? "off";
  return inOrder<PushState>(async () => {
    try {
      await register();
      return "on";
    } catch (error) {
      // Otherwise a switch that failed would be on at the next visit.
      await unregister();
      throw error;
    }
  });
}

export async function switchOff(): Promise<PushState> {
  await inOrder(unregister);
  return "off";
}

function workerRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  return navigator.serviceWorker.getRegistration(workerUrl);
}

async function currentSubscription(): Promise<PushSubscription | null | undefined> {
  return (await workerRegistration())?.pushManager.getSubscription();
}

async function register(): Promise<void> {
  const identity = await knownIdentity();
  if (!identity) throw new Refused(NAMELESS);
  const { pushManager } = await activeWorker();
  writeStorage("push-endpoint", await subscribe(pushManager, identity.token, readStorage("push-endpoint")));
}

async function unregister(): Promise<void> {
  writeStorage("push-endpoint", "");
  const subscription = await currentSubscription();
  if (!subscription) return;
  await subscription.unsubscribe();
  // A server that misses this hears of it from the push service.
  await knownIdentity()
    .then((identity) => identity && dropSubscription(identity.token, subscription.endpoint))
    .catch(() => undefined);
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

/** Closes a match's notifications whenever the match comes into view, and when the player's turn begins or ends. */
export function useDismissedNotifications(code: string, isMyTurn: boolean): void {
  function dismissIfVisible() {
    if ("serviceWorker" in navigator && !document.hidden) dismiss(code).catch(() => undefined);
  }
  useEffect(dismissIfVisible, [code, isMyTurn]);
  useListener(document, "visibilitychange", dismissIfVisible);
}

async function dismiss(code: string): Promise<void> {
  const registration = await workerRegistration();
  const shown = await registration?.getNotifications({ tag: code });
  if (!registration || !shown?.length) return;
  for (const notification of shown) notification.close();
  await reportSeen(registration, code);
}
