import { afterAll, expect, test } from "vitest";
import { subscriptionsOf } from "../../server/features/push/store.ts";
import { gang } from "../support/hive.ts";
import { startPushService } from "../support/push-service.ts";
import { newPlayer, startMatch } from "../support/visitors.ts";
import { describeInBrowser, LAPTOP } from "./harness.ts";
import { signIn } from "./sign-in.ts";

const service = await startPushService();
afterAll(() => service.stop());

/** Runs in the page, in place of the one part of Chromium that would call its maker's push service. */
function standIn(subscription) {
  if (!isSecureContext) return;
  const current = async () =>
    localStorage.serverKey && {
      options: { applicationServerKey: new Uint8Array(JSON.parse(localStorage.serverKey)).buffer },
      endpoint: subscription.endpoint,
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

/** Runs in the worker, as when the browser has replaced the subscription at `oldEndpoint`. */
function changeSubscription([oldEndpoint, subscription]) {
  PushManager.prototype.subscribe = async () => ({ ...subscription, toJSON: () => subscription });
  PushManager.prototype.getSubscription = async () => null;
  return new Promise((waitUntil) => {
    const oldSubscription = { endpoint: oldEndpoint };
    self.dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { oldSubscription, waitUntil }));
  });
}

/** Runs in the worker. `self.handled` resolves when the work of the next event is done. */
function watchNextEvent() {
  const { waitUntil } = ExtendableEvent.prototype;
  self.handled = new Promise((resolve) => {
    ExtendableEvent.prototype.waitUntil = function (work) {
      ExtendableEvent.prototype.waitUntil = waitUntil;
      waitUntil.call(this, work);
      resolve(work);
    };
  });
}

/** Runs in the worker. Each notification gets a tag of its own, and is still found by the one that it was given. */
function ignoreTags() {
  const { showNotification, getNotifications } = ServiceWorkerRegistration.prototype;
  let count = 0;
  Object.assign(ServiceWorkerRegistration.prototype, {
    showNotification: (title, options) =>
      showNotification.call(self.registration, title, { ...options, tag: `${options.tag} ${count++}` }),
    getNotifications: async ({ tag }) =>
      (await getNotifications.call(self.registration)).filter((each) => each.tag.startsWith(tag)),
  });
}

describeInBrowser(
  "notifications",
  (site) => {
    async function visit(device, { subscription } = service.newDevice(), known = undefined) {
      const player = known ?? (await newPlayer(site.server.origin, "Ada"));
      const page = await site.newVisitor({ ...LAPTOP, ...device });
      await signIn(page, player);
      await page.addInitScript(standIn, subscription);
      await page.goto("/me");
      const toggle = (checked) => page.getByRole("switch", { name: "Notify me", checked });
      const held = async () =>
        (await subscriptionsOf(site.server.store, player.id)).map(({ endpoint }) => endpoint);
      return { page, toggle, held };
    }

    /** A page that has switched notifications on. `deliver` resolves once its worker has handled a message. */
    async function optIn(device, player) {
      // Loopback is a secure context, which the harness's own host name is not.
      site.allowErrors(/^A request to 127\.0\.0\.1$/);
      const { origin } = site.server;
      const { page, toggle, held } = await visit(
        { baseURL: origin, permissions: ["notifications"] },
        device,
        player,
      );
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
      const { registrationId } = await registered;
      const [worker] = page.context().serviceWorkers();
      return {
        page,
        toggle,
        held,
        worker,
        async deliver(message) {
          await worker.evaluate(watchNextEvent);
          const data = JSON.stringify(message);
          await devtools.send("ServiceWorker.deliverPushMessage", { origin, registrationId, data });
          await worker.evaluate(() => self.handled);
        },
        shown: () =>
          page.evaluate(async () => {
            const [registration] = await navigator.serviceWorker.getRegistrations();
            return (await registration.getNotifications()).map(({ body, silent }) => [body, silent]);
          }),
      };
    }

    test("a player opts in, sees the latest message of a match, clicks it, and opts out", async () => {
      const { page, toggle, held, worker, deliver, shown } = await optIn();
      expect(await held()).toHaveLength(1);
      for (const [body, silent] of [
        ["It is your turn.", false],
        ["You have made your move.", true],
        ["Day 2 has begun.", false],
      ]) {
        await deliver({ title: "Hinterhive", body, tag: "CODE", path: "/t/CODE", ...(silent && { silent }) });
        await expect.poll(shown).toEqual([[body, silent]]);
      }
      expect(await worker.evaluate(clickNotification)).toBe("/t/CODE");

      await page.reload();
      await toggle(true).click();
      await toggle(false).waitFor();
      expect(await held()).toEqual([]);
      await page.reload();
      await page.locator('.push-switch[aria-busy="false"] .switch:enabled').waitFor({ state: "attached" });
      expect(await held()).toEqual([]);
    });

    test("a browser that replaces nothing by tag, as Safari does, still shows one notification", async () => {
      const { worker, deliver, shown } = await optIn();
      await worker.evaluate(ignoreTags);
      for (const body of ["It is your turn.", "Day 2 has begun."]) {
        await deliver({ title: "Hinterhive", body, tag: "CODE", path: "/t/CODE" });
        await expect.poll(shown).toEqual([[body, false]]);
      }
    });

    test("opening the table closes its notification, and spares this browser the withdrawal", async () => {
      const { code, players } = await startMatch(site.server.origin, "hive", [gang("Rats"), gang("Cogs")]);
      const [first, second] = players[0].table.order.map((seat) => players[seat]);
      const device = service.newDevice();
      const { page, deliver, shown } = await optIn(device, second.player);
      await second.leave();
      await first.until(() => first.view.seats.some(({ online }) => !online));
      await first.play({ type: "deploy", at: 1 });
      await deliver(await device.next());
      await expect.poll(shown).toEqual([["It is your turn.", false]]);
      const recorded = () => site.server.store.db.selectFrom("turn_notices").select("match").execute();
      expect(await recorded()).toEqual([{ match: code }]);

      await page.goto(`/t/${code}`);
      await expect.poll(shown).toEqual([]);
      await expect.poll(recorded).toEqual([]);
      await first.leave();
    });

    test("a changed subscription is renewed by the worker, and a lost one by the next page", async () => {
      const [device, replacement] = [service.newDevice(), service.newDevice()];
      const { page, held, worker } = await optIn(device);
      await worker.evaluate(changeSubscription, [device.subscription.endpoint, replacement.subscription]);
      expect(await held()).toEqual([replacement.subscription.endpoint]);

      await page.evaluate(() => localStorage.removeItem("serverKey"));
      await page.goto("/credits");
      await expect.poll(held).toContain(device.subscription.endpoint);
    });

    test("on plain HTTP the switch says why it cannot be used", async () => {
      const { page, toggle } = await visit();
      await page.getByText("only over HTTPS").waitFor();
      expect(await toggle(false).isDisabled()).toBe(true);
    });
  },
  { program: "wholeChromium", env: { HOLDOUT_PUSH_HOSTS: service.origin } },
);
