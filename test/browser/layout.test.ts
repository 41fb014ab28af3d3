import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { hive } from "../../shared/games/hive/game.ts";
import { horror } from "../../shared/games/horror/game.ts";
import * as hiveScenes from "../support/hive.ts";
import * as horrorScenes from "../support/horror.ts";
import { drawnBoard } from "./board.ts";
import { button, describeInBrowser, endScreen, PHONE } from "./harness.ts";
import { coach } from "./learn-driver.ts";
import { stageOf } from "./staged.ts";

const SHORT_PHONE = { width: 375, height: 553 };
const SCREENS = [
  { width: 390, height: 844 },
  SHORT_PHONE,
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
  { width: 1440, height: 900 },
];

const station = stageOf(horror, [["mara"], ["ines"]]);
const ring = stageOf(hive, [hiveScenes.gang("Rats"), hiveScenes.gang("Cogs")]);

/** Positions in which the player has many actions to choose from. */
const BUSY = {
  horror: (site) =>
    station.open(
      site,
      horrorScenes.position("I Z Mo.", { seats: { ines: 1 }, items: { mara: ["handgun"] } }),
      { clock: "turn", turnSeconds: 300 },
    ),
  hive: (site) =>
    ring.open(
      site,
      hiveScenes.position(
        { a1: "leader medic @0 +sniper", a2: "ganger @0 2h", b1: "leader @0", m: "monster @3" },
        { lying: { raider: 0 } },
      ),
    ),
};

/** Runs `look` at each size of screen, once the board has been drawn at that size. */
async function onEachScreen<Result>(page: Page, look: () => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await drawnBoard(page);
    results.push(await look());
  }
  return results;
}

/** The names of those elements that are cut off, off the screen, or under something else. */
function obscured(elements: Locator): Promise<string[]> {
  return elements.evaluateAll((all) =>
    all
      .filter((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const isOnTop = (x, y) => element.contains(document.elementFromPoint(x, y));
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        return !(
          isOnTop(left + 2, y) &&
          isOnTop(right - 2, y) &&
          isOnTop(x, top + 2) &&
          isOnTop(x, bottom - 2)
        );
      })
      .map((element) => `${element.textContent} at ${innerWidth} x ${innerHeight}`),
  );
}

describeInBrowser(
  "the layout of a match",
  (site) => {
    test("on a short phone, Hinterhive's action card leaves most of the board, and nothing lies over its buttons", async () => {
      const { page } = await BUSY.hive(site);
      await page.setViewportSize(SHORT_PHONE);
      const board = await drawnBoard(page);
      expect((await button(page, /^Cards/).boundingBox()).y).toBeGreaterThan(board.top + board.height);
      await page.locator(".dock").getByRole("button", { name: "Move" }).click();
      await button(page, /^Do it/).waitFor();
      expect(await obscured(page.locator(".draft-buttons .button"))).toEqual([]);
      expect((await page.locator(".draft").boundingBox()).height).toBeLessThan(board.height / 2);
      await button(page, "Options").click();
      await page.locator(".draft").getByLabel("District").waitFor();
      expect(await obscured(page.locator(".draft-buttons .button"))).toEqual([]);
    });

    test("on a laptop a long objective and its hint are whole, and the text board has no camera", async () => {
      const { page } = await station.open(
        site,
        horrorScenes.position("M I", { scenario: "quietWard", seats: { ines: 1 } }),
      );
      await page.setViewportSize({ width: 1280, height: 720 });
      await drawnBoard(page);
      const hidden = await page
        .locator(".next-goal, .next-hint")
        .evaluateAll((lines) => lines.map((line) => line.scrollWidth - line.clientWidth));
      expect(hidden).toEqual([0, 0]);
      await button(page, "Recentre").waitFor();
      await page.keyboard.press("Escape");
      await page.keyboard.press("t");
      await page.locator(".viewport-text").waitFor();
      expect(await button(page, "Recentre").count()).toBe(0);
    });

    test.each(Object.keys(BUSY))(
      "in %s, the controls stay in view and the board keeps its size",
      async (game) => {
        const { page } = await BUSY[game](site);
        const box = () => page.locator(".viewport").boundingBox();
        const controls = page.locator(".dock .button, .top-bar .button, .clocks");
        await page.locator(".dock-acting").waitFor();
        const boxes = await onEachScreen(page, async () => {
          // Hinterhive's seven buttons are more than the one row of a short phone holds.
          const scrolls = game === "hive" && page.viewportSize().width === SHORT_PHONE.width;
          await expect
            .poll(() => page.locator(".dock-actions").getAttribute("data-more"))
            .toBe(scrolls ? "x after" : null);
          expect
            .soft(await obscured(scrolls ? controls.filter({ hasNotText: "a Relic" }) : controls))
            .toEqual([]);
          return box();
        });
        expect(boxes[SCREENS.indexOf(SHORT_PHONE)].height).toBeGreaterThan(SHORT_PHONE.height / 2);

        await button(page, /^Table$/).click();
        await page.getByRole("dialog").getByRole("button", { name: /pause/i }).click();
        await page.locator(".banner").waitFor();
        await page.setViewportSize(SHORT_PHONE);
        await button(page, /^Cards/).click();
        const covered = await onEachScreen(page, async () => {
          expect.soft(await obscured(page.locator(".banner .button, .clocks"))).toEqual([]);
          return box();
        });
        expect.soft(covered).toEqual(boxes);

        // A team plays on without one player, so only a duel ends here.
        if (game === "horror") return;
        await button(page, /^Table$/).click();
        await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
        await page
          .getByRole("dialog", { name: "Resign the match?" })
          .getByRole("button", { name: "Resign" })
          .click();
        await endScreen(page).waitFor();
        await onEachScreen(page, async () => {
          expect.soft(await obscured(page.locator(".end-actions .button"))).toEqual([]);
        });
      },
    );

    test("a box that scrolls points to the ends that hide something", async () => {
      const page = await site.newVisitor({ ...PHONE, viewport: SHORT_PHONE });
      await page.goto("/learn/horror");
      await button(page, "Rules").tap();
      const drawer = page.getByRole("dialog");
      await expect.poll(() => drawer.getAttribute("data-more")).toBe("y after");
      await drawer.evaluate((box) => box.scrollTo(0, 200));
      await expect.poll(() => drawer.getAttribute("data-more")).toBe("y before after");
      await drawer.evaluate((box) => box.scrollTo(0, box.scrollHeight));
      await expect.poll(() => drawer.getAttribute("data-more")).toBe("y before");
    });

    test.each(Object.keys(BUSY))("on a short phone, each step of the %s lesson is in view", async (game) => {
      const page = await site.newVisitor({ ...PHONE, viewport: SHORT_PHONE });
      await page.goto(`/learn/${game}`);
      const { top, height } = await drawnBoard(page);
      expect(height).toBeGreaterThan(SHORT_PHONE.height * 0.4);
      const steps = await page.locator(".coach-progress span").count();
      for (let step = 1; step <= steps; step++) {
        await coach(page).getByText(`Step ${step} of`).waitFor();
        expect.soft(await drawnBoard(page)).toMatchObject({ top, height });
        expect.soft(await obscured(page.locator(".dock .button, .coach-task, .dread-bar"))).toEqual([]);
        for (const mark of await page.locator(".lesson-ring").all()) {
          const { x, y, width: size } = await mark.boundingBox();
          const margins = [x, SHORT_PHONE.width - x - size, y - top, top + height - y - size];
          expect.soft(Math.min(...margins), `step ${step}`).toBeGreaterThanOrEqual(0);
        }
        await button(page, "Do it for me").press("Enter");
      }
      await page.getByRole("heading", { name: "You win" }).waitFor();
    });
  },
  { games: [...station.games, ...ring.games] },
);
