import { expect, test } from "vitest";
import { DELETED_PLAYER_NAME } from "../../shared/protocol/ratings.ts";
import { establish, newPlayers, queueMatch } from "../server/features/ratings/tables.ts";
import { HOSTILE } from "../support/hostile-text.ts";
import { button, describeInBrowser, endScreen } from "./harness.ts";
import { signIn } from "./sign-in.ts";

describeInBrowser("ratings and profiles", (site) => {
  test("names stay text from the lobby to the leaderboard, and a deleted one is gone from it", async () => {
    const players = await newPlayers(site.server, ...HOSTILE.map(({ typed }) => typed));
    await establish(site.server, players);
    const names = HOSTILE.map(({ kept }) => kept);
    const { code, seats } = await queueMatch(site.server, players);
    for (const [seat, { typed }] of HOSTILE.entries()) await seats[seat].request("say", { text: typed });

    async function expectNamesIn(part) {
      for (const name of names) await expect.poll(() => part.textContent()).toContain(name);
      expect(await page.locator('img[src="x"]').count()).toBe(0);
    }
    const page = await site.newVisitor();
    await signIn(page, players[0]);
    await page.goto("/");
    await expectNamesIn(page.getByRole("main"));

    for (const visitor of seats.slice(1).reverse()) await visitor.request("resign");
    await page.goto(`/t/${code}`);
    const ratings = endScreen(page).getByRole("region", { name: "Ratings" });
    expect(await ratings.getByRole("listitem").first().textContent()).toBe(`${names[0]}1086 +86`);
    await expectNamesIn(ratings);
    await expectNamesIn(page.locator(".chat-panel"));

    await ratings.getByRole("link").first().click();
    await page.getByRole("heading", { name: "Won Hinterhive" }).waitFor();
    await expectNamesIn(page.getByRole("main"));
    await page.getByRole("main").getByRole("link", { name: "Leaderboard" }).click();
    await expectNamesIn(page.getByRole("table"));

    await page.goto("/me");
    await button(page, "Delete my profile").click();
    await button(page, "Delete it for good").click();
    await page.getByText("Your profile has been deleted.").waitFor();
    await page.goto("/leaderboard");
    await page.getByRole("table").waitFor();
    expect(await page.getByRole("table").getByRole("link").allTextContents()).toEqual(names.slice(1));
    await page.getByRole("table").getByRole("link").first().click();
    await page.getByText(DELETED_PLAYER_NAME).waitFor();
  });
});
