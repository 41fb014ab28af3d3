import { expect, test } from "vitest";
import { FakeClock } from "../support/clock.ts";
import { done, nightfall, THREE } from "../support/shared-turn.ts";
import { describeInBrowser, LAPTOP, PHONE, watch } from "./harness.ts";

describeInBrowser(
  "a turn that three players share",
  (site) => {
    test("shows the clock of each who is not done, and on a phone only one", async () => {
      const { code, act } = await nightfall(site.server, THREE, { clock: "turn" });
      const page = await site.newVisitor(LAPTOP);
      await watch(page, `/t/${code}`);
      const running = page.getByRole("listitem").filter({ has: page.getByRole("timer") });
      await expect.poll(() => running.count()).toBe(3);
      await act(0, done("mara"));
      await expect.poll(() => running.count()).toBe(2);
      await page.setViewportSize(PHONE.viewport);
      await expect.poll(() => running.allTextContents()).toEqual([expect.stringContaining("Player 1")]);
    });
  },
  { clock: new FakeClock() },
);
