import type { PushMessage } from "../../../shared/protocol/devices.ts";
import { reportSeen, subscribe, tokenFromCookie } from "../../net/push.ts";

// TypeScript's types for workers cannot be loaded beside the DOM's, so the few needed are spelled out.
interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: ExtendableEvent;
  push: ExtendableEvent & { readonly data: { json(): PushMessage } | null };
  notificationclick: ExtendableEvent & { readonly notification: Notification };
  notificationclose: ExtendableEvent & { readonly notification: Notification };
  pushsubscriptionchange: ExtendableEvent & { readonly oldSubscription?: PushSubscription | null };
}

interface Tab {
  readonly url: string;
  readonly visibilityState: DocumentVisibilityState;
  focus(): Promise<unknown>;
}

declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    matchAll(options: { includeUncontrolled: boolean }): Promise<Tab[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
};

// It serves no page and caches nothing, so a new version can take over at once.
self.addEventListener("install", (event) => event.waitUntil(self.skipWaiting()));

self.addEventListener("push", (event) => {
  if (event.data) event.waitUntil(receive(event.data.json()));
});

self.addEventListener("notificationclick", (event) => {
  const { notification } = event;
  notification.close();
  event.waitUntil(Promise.all([openTab(notification.data), reportSeen(self.registration, notification.tag)]));
});

self.addEventListener("notificationclose", (event) => {
  event.waitUntil(reportSeen(self.registration, event.notification.tag));
});

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event.oldSubscription)));

/** Every push shows a notification, as Safari ends a subscription after three that do not. */
async function receive({ title, body, tag, path, silent = false }: PushMessage): Promise<void> {
  const earlier = await shownWith(tag);
  // Without `renotify`, one that replaces another would arrive in silence.
  const options = { body, tag, data: path, silent, renotify: !silent };
  await self.registration.showNotification(title, options);
  const shown = await shownWith(tag);
  // Safari replaces nothing by its tag. Elsewhere, closing the earlier one would close the new one.
  if (shown.length > 1) for (const notification of earlier) notification.close();

  if (!(await tabsAt(path)).some(({ visibilityState }) => visibilityState === "visible")) return;
  if (silent) for (const notification of shown) notification.close();
  else await reportSeen(self.registration, tag);
}

function shownWith(tag: string): Promise<Notification[]> {
  return self.registration.getNotifications({ tag }).catch(() => []);
}

async function tabsAt(path: string): Promise<Tab[]> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter(({ url }) => new URL(url).pathname === path);
}

async function openTab(path: string): Promise<unknown> {
  const [open] = await tabsAt(path);
  return open ? open.focus() : self.clients.openWindow(path);
}

async function renew(old: PushSubscription | null | undefined): Promise<void> {
  const token = await tokenFromCookie();
  if (token) await subscribe(self.registration.pushManager, token, old?.endpoint);
}
