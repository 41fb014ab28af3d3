import { expect, test } from "vitest";
import { parseCode } from "../../shared/protocol/codes.ts";
import { BOTS_OFFERED_AFTER_MS } from "../../shared/protocol/queue.ts";
import {
  button,
  describeInBrowser,
  endScreen,
  hostTable,
  LAPTOP,
  PHONE,
  sitDown,
  startMatch,
} from "./harness.ts";
import { doAny } from "./hive-driver.ts";

describeInBrowser("bots", (site) => {
  test("a first visitor is in a match in one click, and a bot can finish it for them", async () => {
    const page = await site.newVisitor();
    await page.goto("/");
    await button(page, "Play now against a bot").click();
    // Either may be drawn to deploy first, and the dock names the bot too while it plays.
    await page.getByRole("list", { name: "Teams" }).getByText("Ash (easy bot)").waitFor();
    await page.locator(".dock-acting").waitFor();
    await doAny(page, "Deploy");

    await button(page, /^\s*Table$/).click();
    await button(page, "Let a bot play for me").click();
    await endScreen(page).waitFor({ timeout: 90_000 });
    expect(await endScreen(page).getByRole("region", { name: "Ratings" }).count()).toBe(0);
  });

  test.for([
    ["a click", LAPTOP, false, (page) => button(page, "Skip").click()],
    ["a tap on the board", PHONE, false, (page) => page.locator(".viewport-canvas").tap()],
    ["a key, on the text board", LAPTOP, true, (page) => page.keyboard.press("k")],
  ])(
    "their turns are shown in order until %s skips to the player's own",
    async ([, device, asText, skip]) => {
      const page = await site.newVisitor(device);
      await page.addInitScript((on) => localStorage.setItem("holdout.textBoard", `${on}`), asText);
      await page.clock.install();
      await page.goto("/");
      await button(page, "Play now with two bots").click();
      await button(page, /^Done/).waitFor();
      await page.locator(asText ? ".viewport-text" : ".viewport-canvas canvas").waitFor();
      // With the page's clock stopped, no action of theirs comes due.
      await page.clock.pauseAt((await page.evaluate("Date.now()")) + 1000);
      await button(page, /^Done/).click();
      const stored = () => site.server.store.matches.load(parseCode(page.url().split("/").at(-1)));
      await expect.poll(async () => (await stored()).table.round, { timeout: 30_000 }).toBe(2);
      await page.locator(".dock-turn", { hasText: "Done" }).waitFor();
      await button(page, "Skip").waitFor();
      const nextRound = page.getByRole("log", { includeHidden: true }).getByText("Round 2");
      expect(await nextRound.count()).toBe(0);

      await skip(page);
      await button(page, /^Done/).waitFor();
      await nextRound.waitFor({ state: "attached" });
      expect(await page.locator(".skip").count()).toBe(0);
    },
  );

  test("Skip does not move the text board", async () => {
    const page = await site.newVisitor(PHONE);
    await page.addInitScript(() => localStorage.setItem("holdout.textBoard", "true"));
    await page.clock.install();
    await page.goto("/");
    await button(page, "Play now with two bots").click();
    await button(page, /^Done/).waitFor();
    const top = async () => (await page.locator(".viewport-text").boundingBox()).y;
    const before = await top();

    await page.clock.pauseAt((await page.evaluate("Date.now()")) + 1000);
    await button(page, /^Done/).click();
    await button(page, "Skip").waitFor();
    expect(await top()).toBe(before);
    expect((await button(page, "Skip").boundingBox()).y).toBeGreaterThanOrEqual(before);
    await button(page, "Skip").tap();
    await button(page, /^Done/).waitFor();
  });

  test("a queue offers them after a wait, and taking them leaves it", async () => {
    const page = await site.newVisitor();
    await page.clock.install();
    await page.goto("/");
    await button(page, /Hinterhive duel/).click();
    await page.getByRole("dialog").getByLabel("Your name").fill("Ada");
    await button(page, "Find a match").click();
    await page.getByText("Looking for players").waitFor();
    expect(await button(page, "Play with bots instead").count()).toBe(0);

    await page.clock.fastForward(BOTS_OFFERED_AFTER_MS);
    await button(page, "Play with bots instead").click();
    await button(page, "Sump Rats").click();
    await page.getByRole("log", { includeHidden: true }).waitFor({ state: "attached" });
    const waiting = async () =>
      (await (await fetch(`${site.server.origin}/api/queues`)).json()).map((each) => each.waiting);
    await expect.poll(waiting).not.toContain(1);
  });

  test("the host adds one, and another stands in for a teammate until they take the seat back", async () => {
    const [ada, ben] = [await site.newVisitor(), await site.newVisitor()];
    const link = await hostTable(ada, "Ada");
    await sitDown(ben, link, "Ben");
    await button(ada, "Add a bot").click();
    await button(ada, "Mara Quill").click();
    await button(ben, "Teo Brandt").click();
    await startMatch(ada);

    await ada.goto("/credits");
    await ben.getByText("Ada is not here.").waitFor();
    await button(ben, "Let a bot stand in").click();
    await button(ben, "End turn").waitFor();
    await ben.getByText("Ada (bot)").first().waitFor();
    await ada.goto(link);
    await ada.getByText("A bot is playing for you.").waitFor();
    await button(ada, "Take my seat back").click();
    await ben.getByText("Ada (bot)").first().waitFor({ state: "detached" });
    await ada.getByText("Ash (bot)").first().waitFor();
  });
});
