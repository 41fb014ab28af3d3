import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { establish, finishedMatch, newPlayers } from "../server/features/ratings/tables.ts";
import { openTables } from "../support/lobby.ts";
import { startMatch } from "../support/visitors.ts";
import { expectUsable } from "./accessible.ts";
import { button, describeInBrowser, endScreen, hostTable, LAPTOP, PHONE } from "./harness.ts";
import { visitAs } from "./sign-in.ts";

async function expectUsableDialog(page: Page, opener: string | RegExp, shows: string): Promise<void> {
  await button(page, opener).tap();
  await page.getByRole("dialog").getByText(shows).first().waitFor();
  await expectUsable(page);
}

const closeDialog = (page: Page) => button(page, /^Close$/).tap();

describeInBrowser("everything that is not a game's own", (site) => {
  test("the pages pass axe-core and fit a phone and a finger", async () => {
    const players = await newPlayers(site.server, "Ada", "Ben");
    await establish(site.server, players);
    await finishedMatch(site.server, players);
    site.allowErrors(/401.*passes/);
    await openTables(site.server, 2);
    const page = await visitAs(site, players[0], "/");
    await page.getByRole("list", { name: "Open tables" }).waitFor();
    await expectUsable(page);
    for (const [path, shows] of [
      ["/me", "Delete my profile"],
      ["/link", "This link did not work"],
      ["/leaderboard", "Ben"],
      [`/p/${players[0].id}`, "Won"],
      ["/replay", "Choose a file"],
      ["/rules/hive", "Leader"],
      ["/credits", "CC BY"],
      ["/nowhere", "Home page"],
    ]) {
      await page.goto(path);
      await page.getByText(shows).first().waitFor();
      await expectUsable(page);
    }
  });

  test("so do a table and its dialogs, from the seating to the replay", async () => {
    const host = await site.newVisitor(PHONE);
    await hostTable(host, "Ada");
    await expectUsable(host);
    await host.close();

    const { code, players } = await startMatch(site.server.origin, "horror", [["mara", "teo"]]);
    const page = await visitAs(site, players[0].player, `/t/${code}`);
    await expectUsableDialog(page, "Settings", "Motion");
    await expectUsableDialog(page, "List the keys", "Zoom");
    await closeDialog(page);
    await expectUsableDialog(page, /^Rules$/, "Snap Fire");
    await closeDialog(page);
    await expectUsableDialog(page, /^\s*Table$/, "Resign");
    await closeDialog(page);
    await button(page, /^Chat/).tap();
    await expectUsable(page);

    await players[0].request("resign");
    await endScreen(page).waitFor();
    await expectUsable(page);
    await page.getByRole("link", { name: "Watch the replay" }).tap();
    await page.locator(".transport").waitFor();
    await page.locator(".viewport").waitFor();
    await expectUsable(page);
    await expectUsableDialog(page, "Share", "Download");
  });

  test("a phone with the log folded away is told the news once, and a line opens by touch", async () => {
    const { code, players } = await startMatch(site.server.origin, "horror", [["mara"], ["teo"]]);
    const page = await visitAs(site, players[1].player, `/t/${code}`);
    await page.locator(".viewport").waitFor();
    const heard = page.locator(".announcer p");
    await players[0].play({ type: "endTurn", model: "mara" });
    await heard.waitFor({ state: "attached" });
    expect(await heard.allTextContents()).toEqual(["Your turn."]);

    await players[1].reach(2);
    await players[1].request("resign");
    await button(page, /^Log/).tap();
    await page.getByRole("log").locator("summary").last().tap();
    await page.getByRole("log").getByRole("button", { name: /^rule/ }).tap();
    await page.getByRole("dialog", { name: "Survival Horror rules" }).waitFor();
  });

  test("the keys that every board has, and the setting that switches them off", async () => {
    const { code, players } = await startMatch(site.server.origin, "horror", [["mara"], ["teo"]]);
    // That leaves a line with a rule in the log.
    await players[1].request("resign");
    const page = await visitAs(site, players[0].player, `/t/${code}`, LAPTOP);
    const { keyboard } = page;
    const focused = (selector) => page.locator(`${selector}:focus`).waitFor();
    await page.locator(".viewport").waitFor();
    await button(page, "Go to the board").press("Enter");
    await focused(".viewport-text");
    await keyboard.press("m");
    await page.getByRole("button", { name: "Mute", pressed: true }).waitFor();
    await keyboard.press("c");
    await focused(".chat-form input");
    await button(page, /^Log/).press("Enter");
    await page.getByRole("log").press("ArrowUp");
    await keyboard.press("Enter");
    await page.locator(".log-line [open]").waitFor();
    await keyboard.press("?");
    await page.getByRole("dialog", { name: "Keys" }).getByText("Mute or unmute").waitFor();
    await keyboard.press("Escape");
    await keyboard.press("t");
    await focused(".viewport-canvas");

    await button(page, "Settings").press("Enter");
    await page.getByRole("switch", { name: "Single-key" }).press("Enter");
    expect(await page.locator("html[data-reduced-motion]").count()).toBe(1);
    await page.getByLabel("Motion").selectOption("Full");
    expect(await page.locator("html[data-reduced-motion]").count()).toBe(0);
    await keyboard.press("Escape");
    await keyboard.press("m");
    expect(await button(page, /^Mute$/).getAttribute("aria-pressed")).toBe("true");
  });

  test("the focus follows a change of page, and the site has what it takes to be installed", async () => {
    const page = await site.newVisitor();
    await page.goto("/");
    await page.getByRole("link", { name: "Credits" }).press("Enter");
    await page.locator("h1:focus", { hasText: "Credits" }).waitFor();

    const devtools = await page.context().newCDPSession(page);
    const { errors, data } = await devtools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    const { display, icons } = JSON.parse(data);
    expect(display).toBe("standalone");
    for (const { src, sizes } of icons) {
      const measured = await page.evaluate(async (path) => {
        const { width, height } = await createImageBitmap(await (await fetch(path)).blob());
        return `${width}x${height}`;
      }, src);
      expect(measured).toBe(sizes);
    }
  });
});
