import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { parseCode } from "../../shared/protocol/codes.ts";
import { expectUsable } from "./accessible.ts";
import {
  button,
  chooseMission,
  DESKTOP,
  describeInBrowser,
  hostAsOffered,
  hostTable,
  openSettings,
  PHONE,
  seats,
  sitDown,
  startMatch,
  watch,
} from "./harness.ts";

const names = (page: Page) => seats(page).locator("bdi").allTextContents();

describeInBrowser("sitting down", (site) => {
  test("a new table is Nightfall, and a guest is told when another mission has no place for their pick", async () => {
    const [host, guest] = [await site.newVisitor(), await site.newVisitor()];
    await sitDown(guest, await hostAsOffered(host, "Ada"), "Ben");
    await host
      .getByRole("region", { name: "Mission" })
      .getByRole("heading", { name: /^Nightfall/ })
      .waitFor();
    await button(guest, /Dev Anand.*Thrown noise/).click();
    await button(host, /Dev Anand.*Taken by Ben/).waitFor();

    await chooseMission(host, "Escape");
    await guest.getByRole("region", { name: "Mission" }).getByText("Classic rules").waitFor();
    await guest.getByRole("alert").getByText("no place for your pick of Dev Anand").waitFor();
    await button(guest, "Mara Quill").click();
    await guest.getByText("no place for your pick").waitFor({ state: "detached" });
  });

  test("a host and a friend sit, and a third watches", async () => {
    const [host, friend, third] = await Promise.all([
      site.newVisitor(DESKTOP),
      site.newVisitor(PHONE),
      site.newVisitor(),
    ]);
    const link = await hostTable(host, "Ada");
    expect(await host.evaluate(() => isSecureContext)).toBe(false);
    await sitDown(friend, link, "Ben");
    await watch(third, link);

    for (const page of [host, friend, third]) await expect.poll(() => names(page)).toEqual(["Ada", "Ben"]);
    await host.getByText("1 watching").waitFor();
    await third.getByText(/^\s*Watching$/).waitFor();
    await host.getByText("Waiting for you and Ben to choose.").waitFor();
    expect(await button(host, "Start the match").isDisabled()).toBe(true);
    expect(await button(friend, "Start the match").count()).toBe(0);

    await button(friend, "Stand up").click();
    await expect.poll(() => names(third)).toEqual(["Ada"]);
  });

  test("a change by the host asks guests again, and the host can remove one and hand the table on", async () => {
    const [ada, ben, cy] = await Promise.all([site.newVisitor(), site.newVisitor(PHONE), site.newVisitor()]);
    const link = await hostTable(ada, "Ada");
    await sitDown(ben, link, "Ben");
    await sitDown(cy, link, "Cy");
    await button(ada, "Mara Quill").click();
    await button(ben, "Teo Brandt").click();
    await ada.getByText("Waiting for Cy to choose.").waitFor();

    await button(ada, "Remove Cy").click();
    await ada.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
    await cy.getByRole("heading", { name: "You were removed" }).waitFor();
    site.allowErrors(/40\d.*\/join$/);
    await cy.reload();
    await cy.getByRole("heading", { name: "You were removed" }).waitFor();

    await openSettings(ada);
    await ada.getByLabel("Clock").selectOption("A time per turn");
    await ada.getByText("Waiting for Ben to be ready.").waitFor();
    await ben
      .locator("summary", { hasText: /^Settings Normal · \d+ tiles · .+ a turn · By link only$/ })
      .waitFor();
    await openSettings(ben);
    expect(await ben.getByRole("combobox", { name: /^Time per turn/ }).isDisabled()).toBe(true);
    await button(ben, "I am ready").click();
    await ada.getByText("Start when everyone you expect is seated.").waitFor();

    await button(ada, "Stand up").click();
    await ben.getByText("You are now the host of this table.").waitFor();
    await ben.getByRole("switch", { name: /^Spectators/ }).click();
    await button(ben, "Juno Park").click();
    await startMatch(ben);
    await ada.getByRole("heading", { name: "Closed to spectators" }).waitFor();
  });

  test.each([
    [1440, 900],
    [1280, 720],
    [390, 844],
    [375, 553],
  ])(
    "at %i x %i, eight chairs fill from the keyboard, with the link, the chat and Start in view",
    async (width, height) => {
      const host = await site.newVisitor({ viewport: { width, height }, reducedMotion: "reduce" });
      const link = await hostTable(host, "Wilhelmina Wideawake", "Hinterhive");
      await openSettings(host);
      await host.getByRole("group", { name: "Most teams" }).getByRole("button", { name: "8" }).click();
      await button(host, "Sump Rats").click();
      await button(host, "Invite someone to seat 8").press("Enter");
      expect(await host.getByLabel("Or send this link").inputValue()).toBe(link);
      await host.keyboard.press("Escape");

      await button(host, "Add a bot").focus();
      for (let seated = 2; seated <= 8; seated++) {
        if (seated === 8) await expectUsable(host);
        await host.keyboard.press("Enter");
        await expect.poll(() => seats(host).count()).toBe(seated);
      }
      await host.getByText("Every seat is taken.").waitFor();

      await button(host, "Choose another").focus();
      const chat = button(host, /^Chat/).or(host.getByLabel("Message to the").filter({ visible: true }));
      for (const control of [button(host, "Copy link"), chat, button(host, "Start the match")]) {
        const box = await control.boundingBox();
        expect(box.y).toBeGreaterThanOrEqual(0);
        expect(box.y + box.height).toBeLessThanOrEqual(height);
      }
    },
  );

  test("a phone is led to the survivors, and the table shows the one that is picked", async () => {
    const [host, guest] = [
      await site.newVisitor(),
      await site.newVisitor({ ...PHONE, viewport: { width: 375, height: 553 } }),
    ];
    await sitDown(guest, await hostAsOffered(host, "Ada"), "Ben");
    await button(guest, "Make your choice").tap();
    await button(guest, "Make your choice").waitFor({ state: "detached" });
    await button(guest, "Mara Quill").tap();
    expect(await seats(host).last().locator(".portrait").getAttribute("src")).toBe(
      await button(host, "Mara Quill").locator(".portrait").getAttribute("src"),
    );
  });

  test("the link is copied on plain HTTP, and joins from the home page", async () => {
    const host = await site.newVisitor();
    const link = await hostTable(host, "Ada");
    await button(host, "Copy link").click();
    await host.getByText("Copied.").waitFor();

    await host.goto("/");
    await host.getByLabel("Table code or link").press("ControlOrMeta+v");
    await button(host, "Join").click();
    await host.waitForURL(link);
    await button(host, "Stand up").waitFor();
  });

  test("the invitation says who can follow its link only once the server has answered", async () => {
    const host = await site.newVisitor();
    let answer: () => void;
    const answered = new Promise<void>((resolve) => {
      answer = resolve;
    });
    await host.route("**/api/server", (route) => answered.then(() => route.continue()));
    await hostTable(host, "Ada");
    const advice = host.getByRole("region", { name: "Invite friends" }).getByRole("status");
    expect(await advice.textContent()).toBe("");
    answer();
    await advice.getByText("Anyone with the link can sit or watch.").waitFor();
  });

  test("a name with HTML stays text, and a blank one is refused", async () => {
    const [host, friend] = await Promise.all([site.newVisitor(), site.newVisitor()]);
    const name = "<img src=x onerror=f()>";
    await watch(friend, await hostTable(host, name));
    expect(await names(friend)).toEqual([name]);
    expect(await friend.locator("img[src=x]").count()).toBe(0);

    await button(friend, "Sit here").first().click();
    await friend.getByLabel("Your name").and(friend.locator(":focus")).fill("   ");
    await button(friend, "Sit down").click();
    await friend.getByText("A name needs at least one visible character.").waitFor();
  });

  test("20 quick reloads keep the seat", async () => {
    const [host, friend] = await Promise.all([site.newVisitor(), site.newVisitor()]);
    await sitDown(friend, await hostTable(host, "Ada"), "Ben");
    for (let reloads = 0; reloads < 20; reloads++) {
      // Each is cut short by the next, just as it joins.
      await Promise.all([friend.waitForEvent("websocket"), friend.reload({ waitUntil: "commit" })]);
    }
    await button(friend, "Stand up").waitFor();
    await expect.poll(() => seats(host).allTextContents()).toEqual(["AdaHostYouChoosing", "BenChoosing×"]);
  });

  test("a dropped connection comes back by itself, and what was asked meanwhile is done", async () => {
    const [host, friend] = await Promise.all([site.newVisitor(), site.newVisitor()]);
    const link = await hostTable(host, "Ada");
    await sitDown(friend, link, "Ben");

    site.allowErrors(/ERR_FAILED/);
    await friend.route("**/api/**", (route) => route.abort());
    site.server.roomOf(parseCode(link)).clients.at(-1).ref.terminate();
    await friend.getByText("Reconnecting").waitFor();
    await seats(host).getByText("Offline").waitFor();
    await button(friend, "Stand up").click();

    await friend.unrouteAll();
    await expect.poll(() => names(host)).toEqual(["Ada"]);
    await friend.getByText("Reconnecting").waitFor({ state: "detached" });
  });

  test.each([
    [
      "on its way to the room",
      (socket) => socket.removeAllListeners("message").on("message", () => socket.terminate()),
    ],
    ["after the room has played it", (socket) => Object.assign(socket, { send: () => socket.terminate() })],
  ])("an intent cut off %s is played once", async (_, cutAtNextMessage) => {
    const host = await site.newVisitor();
    const link = await hostTable(host, "Ada");
    await button(host, "Mara Quill").click();
    await button(host, "Teo Brandt").click();
    await startMatch(host);

    const room = site.server.roomOf(parseCode(link));
    // A spectator keeps the room open while its one player is away.
    await watch(await site.newVisitor(), link);
    cutAtNextMessage(room.clients[0].ref);
    await Promise.all([host.waitForEvent("websocket"), button(host, "End turn").click()]);
    await host.getByRole("log").getByText("Teo Brandt has 6 AP.").waitFor();
    await button(host, "End turn").click();
    await host.getByRole("log").getByText("Round 2").waitFor();

    expect(room.state.version).toBe(3);
    expect(await host.getByRole("alert").allTextContents()).toEqual([""]);
  });

  test("a token that the server does not know is replaced, under the same name", async () => {
    const [host, friend] = await Promise.all([site.newVisitor(), site.newVisitor()]);
    const link = await hostTable(host, "Ada");
    await friend.goto("/");
    await friend.evaluate(() => {
      localStorage.setItem("holdout.token", "stale");
      localStorage.setItem("holdout.name", "Ben");
    });

    await watch(friend, link);
    await button(friend, "Sit down").click();
    await expect.poll(() => names(host)).toEqual(["Ada", "Ben"]);
    await friend.reload();
    await button(friend, "Stand up").waitFor();
  });

  test("a browser that blocks storage keeps its seat by the cookie, and is warned if that is blocked too", async () => {
    const host = await site.newVisitor();
    await host.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Storage is blocked", "SecurityError");
        },
      }),
    );
    await hostTable(host, "Ada");
    expect(await names(host)).toEqual(["Ada"]);
    await host.reload();
    await button(host, "Stand up").waitFor();
    const warning = host.getByText("your seat lasts only as long as this tab");
    expect(await warning.count()).toBe(0);

    await host.route("**/api/session", async (route) => {
      const isCookieOnly = !route.request().headers().authorization;
      await (isCookieOnly ? route.fulfill({ json: {} }) : route.continue());
    });
    await hostTable(host, "Ben");
    await warning.waitFor();
  });

  test("a bad code gets its message", async () => {
    const page = await site.newVisitor();
    await page.goto("/");
    await page.getByLabel("Table code or link").fill("hello");
    await button(page, "Join").click();
    await page.getByText("That is not a table's code or link.").waitFor();

    site.allowErrors(/404.*\/join$/);
    await page.getByLabel("Table code or link").fill(" bcdf-ghjk ");
    await button(page, "Join").click();
    await page.getByRole("heading", { name: "Table not found" }).waitFor();
  });
});
