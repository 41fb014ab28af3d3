import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { buildProgram } from "../support/process.ts";
import {
  button,
  describeInBrowser,
  endScreen,
  HOSTNAME,
  hostTable,
  LAPTOP,
  openSettings,
  sitDown,
} from "./harness.ts";
import { deployGangs, doAny } from "./hive-driver.ts";

describeInBrowser("an outage", (site) => {
  test("a server killed in mid-turn and started again lets the match be finished without a reload", async () => {
    const program = await buildProgram({ client: site.client });
    onTestFinished(() => program.remove());
    const server = await program.serve();
    const device = { ...LAPTOP, baseURL: `http://${HOSTNAME}:${server.port}` };
    const [ada, ben] = [await site.newVisitor(device), await site.newVisitor(device)];
    await sitDown(ben, await hostTable(ada, "Ada", "Hinterhive"), "Ben");
    await openSettings(ada);
    await ada.getByLabel("Day limit").fill("1");
    await ada.getByLabel("Day limit").blur();
    await ada.getByRole("combobox", { name: /^Clock/ }).selectOption("A time per turn");
    await ada.getByRole("combobox", { name: /^Time per turn/ }).selectOption("10 minutes");
    const [first, second] = await deployGangs(ada, ben);
    await doAny(first, "Order");
    await expect.poll(() => first.title()).toMatch(/^Your turn · Hinterhive/);
    expect(await second.title()).toMatch(/^Hinterhive/);

    const loads: string[] = [];
    for (const page of [ada, ben]) page.on("load", () => loads.push(page.url()));
    site.allowErrors(/ERR_CONNECTION_(REFUSED|RESET)/);
    await server.kill();
    for (const page of [ada, ben]) await page.getByText("Reconnecting. Your seat is kept.").waitFor();
    const shown = await first.getByRole("timer").textContent();
    await button(first, "Waive the order").click();
    // That the clock stands still can only be seen by waiting.
    await first.waitForTimeout(1_500);
    expect(await first.getByRole("timer").textContent()).toBe(shown);
    await program.serve({ PORT: String(server.port) });

    await expect.poll(() => second.title()).toMatch(/^Your turn/);
    await button(second, "Pass the day").click();
    await button(first, "Pass the day").click();
    for (const page of [ada, ben]) {
      await endScreen(page).waitFor();
      const log = page.getByRole("log", { includeHidden: true });
      expect(await log.getByText(/to act again/).count()).toBe(1);
      expect(await log.getByText(/waive/).count()).toBe(1);
      expect(await page.getByText("Reconnecting").count()).toBe(0);
    }
    expect(loads).toEqual([]);
  });

  test("a store that cannot write is named, and play goes on once it is back", async () => {
    const [ada, ben] = [await site.newVisitor(), await site.newVisitor()];
    await sitDown(ben, await hostTable(ada, "Ada", "Hinterhive"), "Ben");
    const [first, second] = await deployGangs(ada, ben);
    const { db } = site.server.store;

    await sql`pragma query_only = on`.execute(db);
    await button(first, "Pass the day").click();
    const warning = first.getByRole("alert").getByText("nothing was changed");
    await warning.waitFor();
    const notice = second.getByText("The server cannot save moves just now");
    await notice.waitFor();
    expect(await button(second, "Pass the day").count()).toBe(0);

    await sql`pragma query_only = off`.execute(db);
    for (const text of [notice, warning]) await text.waitFor({ state: "detached" });
    await button(first, "Pass the day").click();
    await button(second, "Pass the day").waitFor();
  });
});
