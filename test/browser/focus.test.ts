import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { LOBBY_PAGE } from "../../shared/protocol/lobby.ts";
import { openTables } from "../support/lobby.ts";
import { button, describeInBrowser, hostTable, watch } from "./harness.ts";

const panel = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

/** A screen reader starts again from the top of the page when the focus falls to the body. */
async function expectFocusIn(part: Locator): Promise<void> {
  await expect.poll(() => part.evaluate((element) => element.matches(":focus-within"))).toBe(true);
}

describeInBrowser("the focus", (site) => {
  test("stays by a control that goes away once it is pressed", async () => {
    const [host, page] = [await site.newVisitor(), await site.newVisitor()];
    await watch(page, await hostTable(host, "Ada"));
    await page.getByLabel("Your name").fill("Ben");
    await button(page, "Sit down").press("Enter");
    await button(page, "Stand up").waitFor();
    await expectFocusIn(page.locator(".seating-side"));

    await page.goto("/me");
    await button(page, "Make a recovery code").press("Enter");
    const code = await page.getByLabel("Your new recovery code").inputValue();
    await expectFocusIn(panel(page, "Recovery code"));
    await page.keyboard.press("Tab");
    await expectFocusIn(page.getByLabel("Your new recovery code"));

    await page.getByLabel("Code to recover with").fill(code);
    await button(page, "Recover").press("Enter");
    await page.getByText("You are already").waitFor();
    await expectFocusIn(panel(page, "Get your matches back"));

    await button(page, "Delete my profile").press("Enter");
    await button(page, "Keep it").press("Enter");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await expectFocusIn(panel(page, "Delete your profile"));
  });

  test("stays by one that is disabled once it is pressed", async () => {
    await openTables(site.server, LOBBY_PAGE + 1);
    const page = await site.newVisitor();
    await page.goto("/");
    await button(page, "Older").press("Enter");
    await page.getByText("Page 2 of 2").waitFor();
    await page
      .getByRole("navigation", { name: "Pages of open tables" })
      .and(page.locator(":focus"))
      .waitFor();
  });

  test("stays on Save, and a first name is said to be saved like any other", async () => {
    const page = await site.newVisitor();
    await page.goto("/me");
    await page.getByLabel("Your name").fill("Ada");
    await button(page, "Save").press("Enter");
    await button(page, "Delete my profile").waitFor();
    await panel(page, "Name").getByRole("status").getByText("Saved. You will sit down as Ada.").waitFor();
    await expectFocusIn(page.getByRole("main"));

    await page.getByLabel("Your name").fill("Ada L");
    await button(page, "Save").press("Enter");
    await page.getByText("You will sit down as Ada L.").waitFor();
    await expectFocusIn(button(page, "Save"));

    await button(page, "Delete my profile").click();
    await button(page, "Delete it for good").click();
    await page.getByText("Your profile has been deleted.").waitFor();
    expect(await page.getByRole("main").textContent()).not.toContain("Saved");
    expect(await page.getByLabel("Your name").inputValue()).toBe("");
  });
});
