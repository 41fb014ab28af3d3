import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { MISSIONS } from "../../shared/games/horror/packs/catalogue.ts";
import { endMatch, VICTORY } from "../support/scripted-ending.ts";
import { expectUsable } from "./accessible.ts";
import { button, chooseMission, describeInBrowser, PHONE } from "./harness.ts";

const [[firstId, { mission: first }], [secondId, { mission: second }]] = Object.entries(MISSIONS);

const cardOf = (page: Page, name: string) =>
  page.getByRole("listitem").filter({ has: page.getByRole("heading", { name, exact: true }) });

describeInBrowser("the page of missions", (site) => {
  test("one click plays with bots, a win is marked, and a table is opened under a name", async () => {
    const page = await site.newVisitor(PHONE);
    const shownMatch = () => site.server.store.matches.load(page.url().split("/").at(-1));
    await page.addInitScript(() => localStorage.setItem("holdout.textBoard", "true"));
    await page.goto("/");
    await page.getByRole("link", { name: "Choose a mission" }).click();
    await page.getByText(`You have beaten 0 of ${Object.keys(MISSIONS).length}.`).waitFor();

    await page.getByLabel("Difficulty").selectOption("Hard");
    await button(page, `Play with bots in ${second.name}`).click();
    await page.getByRole("log", { includeHidden: true }).waitFor({ state: "attached" });
    const { code, options, seats } = await shownMatch();
    expect(options).toMatchObject({ scenario: secondId, difficulty: "hard" });
    expect(seats.map(({ bot }) => Boolean(bot))).toEqual([false, true, true]);

    await endMatch(site.server, code, [VICTORY]);
    await page.goBack();
    await cardOf(page, second.name).getByText("Beaten on Hard").waitFor();
    expect(await page.getByText("Beaten on").count()).toBe(1);
    await expectUsable(page);

    await button(page, `Open a table for ${first.name}`).click();
    await page.getByLabel("Your name").fill("Ada");
    await button(page, "Open the table").click();
    await button(page, "Stand up").waitFor();
    expect((await shownMatch()).seats[0].name).toBe("Ada");
    expect((await shownMatch()).options).toMatchObject({ scenario: firstId, difficulty: "normal" });
    await chooseMission(page, second.name);
    await page.getByText(`${second.listing.place}, about ${second.listing.minutes} minutes`).waitFor();
  });
});
