import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { ratingOf } from "../../server/features/ratings/store.ts";
import { button, describeInBrowser, endScreen } from "./harness.ts";
import { doAny } from "./hive-driver.ts";

async function queueForDuel(page: Page, name: string): Promise<void> {
  await page.goto("/");
  await button(page, /Hinterhive duel/).click();
  await page.getByRole("dialog").getByLabel("Your name").fill(name);
  await button(page, "Find a match").click();
}

describeInBrowser("Quick match", (site) => {
  test("two strangers meet and finish a rated match, and a third finds it in the lobby and watches", async () => {
    const [ada, ben, cy] = [await site.newVisitor(), await site.newVisitor(), await site.newVisitor()];
    await queueForDuel(ada, "Ada");
    await cy.goto("/");
    await button(cy, /Hinterhive duel.*1 waiting/).waitFor();
    await queueForDuel(ben, "Ben");
    // Neither a stray click nor Escape is an answer.
    await button(ada, "Accept").waitFor();
    await ada.mouse.click(5, 300);
    await ada.keyboard.press("Escape");
    for (const page of [ada, ben]) await button(page, "Accept").click();
    await button(ada, "Slag Hounds").click();
    await button(ben, "Sump Rats").click();

    const adaFirst = /your turn/i.test(await ada.getByRole("region", { name: "Turn" }).innerText());
    for (const page of adaFirst ? [ada, ben] : [ben, ada]) await doAny(page, "Deploy");
    for (const page of adaFirst ? [ada, ben] : [ben, ada]) await button(page, "Pass the day").click();
    await cy.getByRole("link", { name: /Watch/ }).click();
    await cy.getByText(/is playing/).waitFor();
    expect(cy.url()).toBe(ada.url());

    await button(ben, /^\s*Table$/).click();
    await button(ben, "Resign").click();
    await ben
      .getByRole("dialog", { name: "Resign the match?" })
      .getByRole("button", { name: "Resign" })
      .click();
    for (const page of [ada, ben, cy]) await endScreen(page).waitFor();

    // Coming back to a finished match must not rate it again.
    await ada.reload();
    await endScreen(ada).getByRole("region", { name: "Ratings" }).waitFor();
    const { db } = site.server.store;
    const seats = await db.selectFrom("seats").select("player").orderBy("name").execute();
    const [winner, loser] = await Promise.all(seats.map(({ player }) => ratingOf(db, player, "hive")));
    expect([winner.matches, loser.matches]).toEqual([1, 1]);
    expect(winner.shown).toBeGreaterThan(loser.shown);
    expect(await db.selectFrom("rating_changes").selectAll().execute()).toHaveLength(2);
  });
});
