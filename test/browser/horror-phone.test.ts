import { expect, test } from "vitest";
import { horror } from "../../shared/games/horror/game.ts";
import { position } from "../support/horror.ts";
import { drawnBoard, onScreen } from "./board.ts";
import { button, describeInBrowser, PHONE } from "./harness.ts";
import { perform } from "./horror-driver.ts";
import { rawInput } from "./raw-input.ts";
import { stageOf } from "./staged.ts";

const { games, open } = stageOf(horror, [["mara"], ["ines"]], perform);
const seats = { ines: 1 };

describeInBrowser(
  "Survival Horror on a phone",
  (site) => {
    test("a first tap shows the best gun clear of its target, and a chosen gun outlasts a reload", async () => {
      const scene = position("I M . Z", { seats, items: { mara: ["handgun", "shotgun"] } });
      const { page, table } = await open(site, scene, undefined, PHONE);
      const tapZombie = async () => {
        const at = await onScreen(page, { x: 3, y: 0 });
        await page.touchscreen.tap(at.x, at.y);
        return at;
      };
      const [opening, view] = [await table(), await drawnBoard(page)];
      const at = await tapZombie();
      await page.getByRole("tooltip").getByText("Shotgun: 6 or more").waitFor();
      const card = await page.getByRole("tooltip").boundingBox();
      expect(Math.abs(card.y + card.height / 2 - at.y)).toBeGreaterThan((card.height + view.scale) / 2);
      expect([await table(), await drawnBoard(page)]).toEqual([opening, view]);

      await button(page, "Card and items").tap();
      await button(page, /^Handgun/).tap();
      await button(page, "Prefer this gun").tap();
      await page.reload();
      await tapZombie();
      await page.getByRole("tooltip").getByText("Your chosen gun. Handgun").waitFor();
      await page.keyboard.press("Escape");
      await page.getByRole("tooltip").waitFor({ state: "detached" });
    });

    test("on a short phone a shot's tip leaves four fifths of the board in view", async () => {
      const device = { ...PHONE, viewport: { width: 375, height: 553 } };
      const { page } = await open(
        site,
        position("I M . B", { seats, items: { mara: ["handgun"] } }),
        undefined,
        device,
      );
      const at = await onScreen(page, { x: 3, y: 0 });
      await page.touchscreen.tap(at.x, at.y);
      await page.getByRole("tooltip").getByText("Tap again").waitFor();
      expect(await page.getByRole("tooltip").innerText()).toContain("Hit 41.7%");
      const [tip, board] = [await page.getByRole("tooltip").boundingBox(), await drawnBoard(page)];
      expect((tip.width * tip.height) / (board.width * board.height)).toBeLessThan(0.2);
    });

    test("a card gives what a bandage heals in its holder's hands", async () => {
      const scene = position("I T", { seats: { teo: 1 }, items: { ines: ["bandage"] } });
      const { page } = await open(site, scene, undefined, PHONE);
      await button(page, "Card and items").tap();
      expect(await button(page, /^Bandage/).innerText()).toContain("Heals 2 wounds");
    });

    test("a long press, or a tap off turn, opens a model's card", async () => {
      const { page } = await open(site, position("I M . Z", { seats }), undefined, PHONE);
      const finger = await rawInput(page, "touch");
      const card = page.getByRole("region", { name: "Selected model" });
      const zombie = await onScreen(page, { x: 3, y: 0 });
      await finger.press(zombie);
      await finger.down(zombie);
      await card.getByRole("heading", { name: "Zombie" }).waitFor();
      await finger.up(zombie);
      expect(await page.getByText("Tap again").count()).toBe(0);
      await finger.press(zombie);
      await card.waitFor({ state: "hidden" });

      await button(page, "End turn").tap();
      await page.getByText("Pick any model to see its card").waitFor();
      await finger.press(await onScreen(page, { x: 3, y: 0 }));
      await card.getByRole("heading", { name: "Zombie" }).waitFor();
    });

    test("a find turns over as a card, which lets taps through and is gone after a reload", async () => {
      const scene = position("I M ?", { seats });
      scene.given({ type: "stepped", model: "mara", to: { x: 2, y: 0 }, facing: "E", ap: 1 });
      const { page, table } = await open(site, scene, undefined, PHONE);
      await button(page, /^Search/).tap();
      const card = page.locator(".turned-card");
      await card.getByText("Mara Quill finds").waitFor();
      const { items, content } = await table();
      expect(await card.innerText()).toContain(content.items[Object.values(items).at(-1).kind].name);
      const { x, y, width, height } = await card.boundingBox();
      const under = await page.evaluate(
        (at) => document.elementFromPoint(...at).tagName,
        [x + width / 2, y + height / 2],
      );
      expect(under).toBe("CANVAS");
      await page.reload();
      await drawnBoard(page);
      expect(await card.count()).toBe(0);
    });
  },
  { games },
);
