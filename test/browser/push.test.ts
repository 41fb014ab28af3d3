import { afterAll, expect, test } from "vitest";
import { subscriptionsOf } from "../../server/push/subscriptions.ts";
import { startPushService } from "../support/push-service.ts";
import { newPlayer } from "../support/visitors.ts";
import { describeInBrowser, LAPTOP } from "./harness.ts";
import { signIn } from "./visits.ts";

const service = await startPushService();
afterAll(() => service.stop());

/** Runs in the page, in place of the one part of Chromium that would call its maker's push service. */
function standIn(subscription) {
  if (!isSecureContext) return;
  const current = async () =>
    localStorage.serverKey && {
      options: { applicationServerKey: new Uint8Array(JSON.parse(localStorage.serverKey)).buffer },
      toJSON: () => subscription,
      unsubscribe: async () => localStorage.removeItem("serverKey"),
    };
  PushManager.prototype.getSubscription = current;
  PushManager.prototype.subscribe = ({ applicationServerKey }) => {
    localStorage.serverKey = JSON.stringify([...applicationServerKey]);
    return current();
  };
}

/** Runs in the worker, and gives the page that it asks for: only a real click may open a window. */
async function clickNotification() {
  const [notification] = await self.registration.getNotifications();
  return new Promise((resolve) => {
    self.clients.openWindow = resolve;
    const click = new NotificationEvent("notificationclick", { notification });
    self.dispatchEvent(Object.assign(click, { waitUntil() {} }));
  });
}

describeInBrowser(
  "notifications",
  (site) => {
    async function visit(device, { subscription } = service.newDevice()) {
      const player = await newPlayer(site.server.origin, "Ada");
      const page = await site.newVisitor({ ...LAPTOP, ...device });
      await signIn(page, player);
      await page.addInitScript(standIn, subscription);
      await page.goto("/me");
      const toggle = (checked) => page.getByRole("switch", { name: "Notify me", checked });
      return { page, toggle, held: () => subscriptionsOf(site.server.store, player.id) };
    }

    test("a player opts in, sees the latest message of a match, clicks it, and opts out", async () => {
      // Loopback is a secure context, which the harness's own host name is not.
      site.allowErrors(/^A request to 127\.0\.0\.1$/);
      const { page, toggle, held } = await visit({
        baseURL: site.server.origin,
        permissions: ["notifications"],
      });
      const devtools = await page.context().newCDPSession(page);
      const registered = new Promise((resolve) =>
        devtools.on(
          "ServiceWorker.workerRegistrationUpdated",
          ({ registrations: [one] }) => one && resolve(one),
        ),
      );
      await devtools.send("ServiceWorker.enable");
      await toggle(false).click();
      await toggle(true).waitFor();
      expect(await held()).toHaveLength(1);

      const shown = () =>
        page.evaluate(async () => {
          const [registration] = await navigator.serviceWorker.getRegistrations();
          return (await registration.getNotifications()).map(({ body, data }) => [body, data]);
        });
      const { registrationId } = await registered;
      for (const body of ["It is your turn.", "Day 2 has begun."]) {
        const data = JSON.stringify({ title: "Hinterhive", body, tag: "CODE", path: "/t/CODE" });
        await devtools.send("ServiceWorker.deliverPushMessage", {
          origin: site.server.origin,
          registrationId,
          data,
        });
        await expect.poll(shown).toEqual([[body, "/t/CODE"]]);
      }

      const [worker] = page.context().serviceWorkers();
      expect(await worker.evaluate(clickNotification)).toBe("/t/CODE");

      await page.reload();
      await toggle(true).click();
      await toggle(false).waitFor();
      expect(await held()).toEqual([]);
    });

    test("on plain HTTP the switch says why it cannot be used", async () => {
      const { page, toggle } = await visit();
      await page.getByText("only over HTTPS").waitFor();
      expect(await toggle(false).isDisabled()).toBe(true);
    });
  },
  { program: "wholeChromium", env: { HOLDOUT_PUSH_HOSTS: service.origin } },
);
