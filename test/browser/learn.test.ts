import { expect, test } from "vitest";
import { expectAccessible } from "./accessible.ts";
import { button, describeInBrowser, PHONE } from "./harness.ts";
import { coach, follow, pick } from "./learn-driver.ts";

const HORROR = [
  [0],
  ["Turn", 0],
  [0],
  ["Attack Zombie 2"],
  [0, "Done"],
  ["Lift Ines Okafor"],
  ["Pick up Key card"],
  [0],
  ["Turn tile", "Lay tile"],
  [0, "Done"],
  ["Steady shot"],
  [0],
  [0, "Done"],
  ["Open door", 0],
];

const HIVE = [
  [0, "Do it"],
  [0, 1, "Do it"],
  [0, 1, "Do it"],
  [0, "Do it"],
  [0, 1, "Do it"],
  [0, 1, "Do it"],
  ["Order", "Do it"],
  [0, "Do it"],
];

describeInBrowser("learning by playing", (site) => {
  test("a newcomer with a mouse slips, reads a rule, wins at Survival Horror and goes on to a match", async () => {
    const page = await site.newVisitor();
    const calls: string[] = [];
    page.on(
      "request",
      (request) => request.url().includes("/api/") && calls.push(new URL(request.url()).pathname),
    );
    const spoken = (words: string) => page.locator(".announcer").getByText(words).waitFor();
    await page.goto("/learn/horror");
    await spoken("Walk Mara 2 squares east");
    expect(await page.locator(".dock-advice").innerText()).toBe("Walk Mara 2 squares east.");

    await coach(page).getByRole("button", { name: "rule 2" }).click();
    await page.getByRole("dialog").getByRole("heading", { name: "Rounds and AP" }).waitFor();
    await page.keyboard.press("Escape");

    await pick(page, "Done", "click");
    await spoken("Not that one just now");
    expect(await coach(page).innerText()).toContain("East is to the right");
    await expectAccessible(page);

    await follow(page, HORROR, "click");
    expect(await page.getByRole("log").textContent()).toContain("The survivors win");
    // Every page asks who the browser is. The lesson itself needs no server.
    expect(calls).toEqual(["/api/session"]);

    await button(page, "Play now").click();
    await page.waitForURL(/\/t\//);
  });

  test("a newcomer with a phone wins at Hinterhive, and has the other lesson begun for them", async () => {
    const page = await site.newVisitor(PHONE);
    await page.goto("/learn/hive");
    await follow(page, HIVE, "tap");
    await page.getByRole("region", { name: "Lesson complete" }).and(page.locator(":focus")).waitFor();
    await expectAccessible(page);

    await page.getByRole("link", { name: "Learn Survival Horror" }).tap();
    await button(page, "Do it for me").tap();
    expect(await coach(page).getByRole("heading").innerText()).toBe("Facing is light");
  });
});
