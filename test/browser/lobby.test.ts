import { expect, test } from "vitest";
import { openTables } from "../support/lobby.ts";
import { button, describeInBrowser, hostTable, PHONE, seats } from "./harness.ts";

const NAME = "<b>Wilhelmina Wide</b>";

const openList = (page) => page.getByRole("list", { name: "Open tables" }).getByRole("link");

describeInBrowser("the lobby", (site) => {
  test("a stranger sees a public table appear, and joins it; one by link stays unseen", async () => {
    const [host, stranger] = await Promise.all([site.newVisitor(PHONE), site.newVisitor()]);
    await stranger.goto("/");
    await stranger.getByText("No public table is open").waitFor();

    await hostTable(host, NAME);
    await button(host, "Show a QR code").click();
    await host.getByRole("img", { name: "QR code of the invitation" }).waitFor();

    await host.goto("/");
    await host.getByRole("list", { name: "My matches" }).waitFor();
    expect(await host.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await button(host, "Host a table of Survival Horror").click();
    await host.getByRole("switch", { name: "Public" }).click();
    await button(host, "Create a table").click();
    await openList(stranger).filter({ hasText: NAME }).waitFor();
    expect(await openList(stranger).count()).toBe(1);

    await openList(stranger).click();
    await stranger.getByLabel("Your name").fill("Bob");
    await button(stranger, "Sit down").click();
    await seats(host).filter({ hasText: "Bob" }).waitFor();
  });

  test("the lists are paged, and their filters are remembered", async () => {
    await openTables(site.server, 7);
    const page = await site.newVisitor();
    await page.goto("/");
    await button(page, "Older").click();
    await page.getByText("Page 2 of 2").waitFor();

    await page.getByLabel("Filter by pace").selectOption("Daily");
    await page.reload();
    await page.getByText("None with these filters").first().waitFor();
    expect(await openList(page).count()).toBe(0);
  });
});
