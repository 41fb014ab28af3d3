import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectAccessible } from "./accessible.ts";
import { button, describeInBrowser, endScreen, LAPTOP, openSettings, PHONE } from "./harness.ts";
import { byKeyboard, byText, byTouch } from "./horror-inputs.ts";
import { playAlone, playOut } from "./horror-match.ts";

/** Chosen for a short match that meets the Bio Weapon. */
const SEED = "night-57";

/** Nothing else in so short a match calls for a turn on the spot. */
const TURN = { type: "turn", model: "mara", facing: "NE" } as const;

async function makeItHard(page: Page): Promise<void> {
  await openSettings(page);
  await page.getByLabel("Difficulty").selectOption("Hard");
}

async function expectStory(page: Page): Promise<void> {
  const story = endScreen(page).getByRole("list", { name: "Turning points" });
  await story.getByText("The Bio Weapon wakes.").waitFor();
  await story.getByText(/Mara Quill falls to/).waitFor();
  await story.getByText(/Ines Okafor falls to/).waitFor();
}

describeInBrowser(
  "Survival Horror without a mouse",
  (site) => {
    test("by touch alone, sideways and then upright", async () => {
      const { page, match } = await playAlone(
        site,
        byTouch,
        { ...PHONE, viewport: { width: 844, height: 390 } },
        makeItHard,
      );
      await page.evaluate(() => {
        window.pointers = new Set();
        addEventListener("pointerdown", ({ pointerType }) => window.pointers.add(pointerType), true);
      });
      const term = page.locator(".dock").getByRole("button", { name: "6 AP", exact: true });
      await term.tap();
      await page.getByRole("note").getByText("Activity Points").waitFor();
      await term.tap();

      await match.play(page, 0, TURN);
      await playOut(
        match,
        () => page,
        () => page.setViewportSize(PHONE.viewport),
      );
      await expectStory(page);
      expect(await page.evaluate(() => [...window.pointers])).toEqual(["touch"]);
    });

    test("by keyboard alone", async () => {
      const { page, match } = await playAlone(site, byKeyboard, LAPTOP, makeItHard);
      await page.locator(".viewport-canvas canvas").waitFor();
      await page.keyboard.press("b");
      await page.keyboard.press("ArrowLeft");
      await page.getByText(/^Front Hall B2\. Walk here, 1 AP/).waitFor({ state: "attached" });
      await page.keyboard.press("n");
      await page.getByText(/^Front Hall D3, Ines Okafor facing/).waitFor({ state: "attached" });

      await match.play(page, 0, TURN);
      await playOut(
        match,
        () => page,
        () => expectAccessible(page),
      );
      await expectStory(page);
    });

    test("through the text board alone, which never fetches Phaser", async () => {
      const scripts: Promise<string>[] = [];
      const { page, match } = await playAlone(site, byText, LAPTOP, async (page: Page) => {
        page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
        await page.evaluate(() => localStorage.setItem("holdout.textBoard", "true"));
        await page.reload();
        await button(page, "Stand up").waitFor();
        await makeItHard(page);
        await expectAccessible(page);
      });

      await match.play(page, 0, TURN);
      await playOut(
        match,
        () => page,
        async () => {
          // The button that was last pressed is gone.
          await page.locator(".viewport-text:focus").waitFor();
          await page.getByRole("list", { name: "Threats" }).getByRole("heading").first().waitFor();
          await expectAccessible(page);
        },
      );
      await expectStory(page);
      const fetched = await Promise.all(scripts);
      expect(fetched.some((script) => script.includes("Card and items"))).toBe(true);
      expect(fetched.some((script) => script.includes("WebGLRenderer"))).toBe(false);
    });
  },
  { seed: SEED },
);
