import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { copyOfPack } from "../../client/games/horror/editor/origins/copies.ts";
import { withValueAt } from "../../shared/util/paths.ts";
import { expectAccessible, expectUsable } from "./accessible.ts";
import { button, describeInBrowser, LAPTOP } from "./harness.ts";
import { openSection } from "./workshop-driver.ts";

/** The starter mission, lost as its first round ends. */
async function openShortDraft(page: Page): Promise<void> {
  const starter = copyOfPack("starter");
  const [mission] = Object.keys(starter.missions);
  const pack = withValueAt(starter, ["missions", mission, "losing", "lastRound"], 1);
  await page.goto("/workshop");
  await page.locator("input[type=file]").setInputFiles({
    name: "short.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(pack)),
  });
  await openSection(page, "Try it");
}

describeInBrowser("trying a draft", (site) => {
  test("bots play it in workers, and its author plays it through an edit to a result", async () => {
    const page = await site.newVisitor(LAPTOP);
    const name = page.getByRole("main").getByRole("textbox", { name: "Name", exact: true });
    const botWorkers = () => page.workers().filter((worker) => worker.url().includes("/worker-"));
    const workersEnded = () => expect.poll(botWorkers).toHaveLength(0);
    await openShortDraft(page);

    site.allowErrors(/Failed to load resource|ERR_FAILED/);
    await page.route("**/assets/worker-*", (route) => route.abort());
    await button(page, "Have bots play").click();
    await page.getByRole("alert").getByText("The bots did not load").waitFor();
    await page.unrouteAll();

    await button(page, "Have bots play").click();
    await page.getByText("Bots played 100 matches").waitFor();
    await page.getByText("0 of 100 won. The true rate is 0 to 4%").waitFor();
    await page.getByRole("row", { name: "Time has run out. 100" }).waitFor();
    await expectUsable(page);
    await workersEnded();

    await button(page, "Play now").click();
    await button(page, "Begin").click();
    await button(page, "Hold ground").click();
    await button(page, "Back to editing").click();
    await openSection(page, "Mission");
    await name.fill("");
    await openSection(page, "Try it");
    await page.getByRole("heading", { name: "1 fault to mend first" }).waitFor();
    await page.getByText("The draft has changed since this run began").waitFor();

    await button(page, "Go on with your match").click();
    await page.keyboard.press("Control+z");
    await page.getByRole("log").getByText("An action is taken back").waitFor();
    await button(page, /^Done/).click();
    await page.getByRole("region", { name: "Result" }).getByText("Time has run out").waitFor();
    await expectAccessible(page);

    await button(page, "Play again").click();
    await page.getByRole("main").getByRole("button", { name: /Name/ }).click();
    await expect.poll(() => name.evaluate((field) => field === document.activeElement)).toBe(true);
    expect(botWorkers()).toHaveLength(1);
    await page.getByRole("link", { name: "Workshop" }).click();
    await workersEnded();
  });
});
