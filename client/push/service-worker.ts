import type { PushMessage } from "../../shared/push.ts";

// TypeScript's types for workers cannot be loaded beside the DOM's, so the few needed are spelled out.
interface LastingEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: LastingEvent;
  push: LastingEvent & { readonly data: { json(): PushMessage } | null };
  notificationclick: LastingEvent & { readonly notification: Notification };
}

interface Tab {
  readonly url: string;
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
  if (!event.data) return;
  const { title, body, tag, path } = event.data.json();
  // Without `renotify`, one that replaces another would arrive in silence.
  const options = { body, tag, data: path, renotify: true };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});

async function show(path: string): Promise<unknown> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const open = tabs.find(({ url }) => new URL(url).pathname === path);
  return open ? open.focus() : self.clients.openWindow(path);
}
