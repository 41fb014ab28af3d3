import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { FakeClock } from "../support/clock.ts";
import {
  button,
  describeInBrowser,
  hostTable,
  LAPTOP,
  openSettings,
  type Site,
  sitDown,
  watch,
} from "./harness.ts";
import { deployGangs, doAny } from "./hive-driver.ts";

/** London's clocks go forward an hour after the first midnight. Kolkata's never do. */
const START = Date.parse("2027-03-27T18:30:00Z");
const FIRST_MIDNIGHT = Date.parse("2027-03-28T00:00:00Z");

const clock = new FakeClock(START);

async function visitorIn(site: Site, timezoneId: string): Promise<Page> {
  const page = await site.newVisitor({ ...LAPTOP, timezoneId, locale: "en-GB" });
  await page.clock.setFixedTime(START);
  return page;
}

describeInBrowser(
  "the daily pace",
  (site) => {
    test("midnight is shown in local time across a clock change, and coming back shows what was missed", async () => {
      const [ada, ben] = [await visitorIn(site, "Europe/London"), await visitorIn(site, "Asia/Kolkata")];
      const link = await hostTable(ada, "Ada", "Hinterhive");
      await sitDown(ben, link, "Ben");
      await openSettings(ada, ben);
      // In one go, so that the room cannot answer in between.
      await ada.getByRole("main").evaluate(async (main) => {
        for (const label of ["Daily", "Relics", "Undo"]) {
          [...main.querySelectorAll("button")].find((each) => each.textContent?.startsWith(label))?.click();
          await Promise.resolve();
        }
      });
      await ben.getByRole("switch", { name: /^Undo/, checked: false }).waitFor();
      await ben.getByRole("switch", { name: /^Relics/, checked: true }).waitFor();
      await deployGangs(ada, ben);
      await ada.getByText("Day ends at 00:00, in 5 h 30 min").waitFor();
      await ben.getByText("Day ends at 05:30, in 5 h 30 min").waitFor();

      await doAny(ben, "Move");
      expect(await button(ben, "Undo").count()).toBe(0);
      await ben.goto("/");
      await ada.getByText("Ben is offline").waitFor();
      await doAny(ada, "Order");
      for (const page of [ada, ben]) await page.clock.setFixedTime(FIRST_MIDNIGHT);
      await clock.advanceTo(FIRST_MIDNIGHT);
      await ada.getByText("Day ends at 01:00, in 24 h 0 min").waitFor();

      await watch(ben, link);
      await ben.getByText("Day ends at 05:30, in 24 h 0 min").waitFor();
      const news = ben.getByRole("region", { name: "Since you left" });
      await button(ben, "Show all").click();
      expect(await news.getByRole("listitem").allTextContents()).toEqual([
        expect.stringContaining("Vex uses Leader"),
        expect.stringContaining("to act again"),
        expect.stringContaining("Day 2"),
      ]);
      await ben.getByRole("log").getByText("Since you left").waitFor();
      await button(ben, "Got it").click();
      await news.waitFor({ state: "detached" });
    });
  },
  { clock },
);
