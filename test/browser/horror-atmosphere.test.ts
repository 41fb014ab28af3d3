import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { horror } from "../../shared/games/horror/game.ts";
import { position } from "../support/horror.ts";
import { drawnBoard } from "./board.ts";
import { button, describeInBrowser, LAPTOP } from "./harness.ts";
import { stageOf } from "./staged.ts";

const stage = stageOf(horror, [["mara", "ines"]]);

const stalked = () =>
  position("M . . . .", { scenario: "nightfall" }).given({
    type: "stalkerHeard",
    lurker: { kind: "bioWeapon", x: 4, y: 0, round: 2, hasFallen: false },
  });

/** Only the bed has oscillators, so it is playing while any of them is. */
async function watchBed(page: Page) {
  await page.evaluate(() => {
    window.oscillators = 0;
    const { start, stop } = OscillatorNode.prototype;
    Object.assign(OscillatorNode.prototype, {
      start(...when) {
        window.oscillators++;
        start.apply(this, when);
      },
      stop(...when) {
        window.oscillators--;
        stop.apply(this, when);
      },
    });
  });
  return () => page.evaluate(() => window.oscillators > 0);
}

function setHidden(page: Page, value: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);
}

describeInBrowser(
  "the horror board's atmosphere",
  (site) => {
    test("the bed waits for a gesture, and stops when muted, turned off, hidden, paused or left", async () => {
      const { page } = await stage.open(site, stalked());
      await drawnBoard(page);
      const isPlaying = await watchBed(page);
      const silencedBy = async (silence, restore = silence) => {
        await silence();
        await expect.poll(isPlaying).toBe(false);
        await restore();
        await expect.poll(isPlaying).toBe(true);
      };
      const choose = async (name) => {
        await button(page, "Table").click();
        await button(page, name).click();
      };

      await button(page, "Settings").click();
      await expect.poll(isPlaying).toBe(true);
      await silencedBy(() => page.getByRole("switch", { name: /^Sound/ }).click());
      await silencedBy(() => page.getByRole("switch", { name: /^Background sound/ }).click());
      await page.keyboard.press("Escape");
      await silencedBy(
        () => setHidden(page, true),
        () => setHidden(page, false),
      );
      await silencedBy(
        () => choose("Pause"),
        () => button(page, "Resume").first().click(),
      );
      await page.locator('a[href="/"]').first().click();
      await expect.poll(isPlaying).toBe(false);
    });

    test.each(["reduce", "no-preference"])(
      "a stalker's title card comes once, and not after a reload (motion: %s)",
      async (reducedMotion) => {
        const { page } = await stage.open(site, stalked(), undefined, { ...LAPTOP, reducedMotion });
        await drawnBoard(page);
        await button(page, "Done").click();
        const card = page.locator(".entrance");
        expect(await card.textContent()).toMatch(/Bio Weapon.*Rises again 3 rounds after it falls\./);
        await page.keyboard.press("Shift");
        expect(await card.count()).toBe(0);
        await page.reload();
        await drawnBoard(page);
        expect(await card.count()).toBe(0);
      },
    );

    test("the text board says that it has come, and what it does", async () => {
      const { page } = await stage.open(site, stalked());
      await drawnBoard(page);
      await page.keyboard.press("t");
      await button(page, "Done").click();
      await page.locator(".announcer", { hasText: "The Bio Weapon is here." }).waitFor({ state: "attached" });
      expect(await page.getByRole("list", { name: "Threats" }).textContent()).toMatch(
        /Bio Weapon.*Rises again/,
      );
    });
  },
  { games: stage.games },
);
