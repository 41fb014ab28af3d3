import { expect, test } from "vitest";
import { horror } from "../../shared/games/horror/game.ts";
import { position } from "../support/horror.ts";
import { clickBoard, onScreen } from "./board.ts";
import { button, describeInBrowser, PHONE } from "./harness.ts";
import { perform } from "./horror-driver.ts";
import { stageOf } from "./staged.ts";

const { games, open } = stageOf(horror, [["mara"], ["ines"]], perform);
const seats = { ines: 1 };
const HALL = ". . . . . . .\nM . . . . . .\n. . . . . . I";

/** The types of the events of the one action that follows the set-up. */
async function stored({ actions }) {
  await expect.poll(actions).toHaveLength(2);
  return (await actions())[1].events.map(({ type }) => type).join(" ");
}

describeInBrowser(
  "a walk in Survival Horror",
  (site) => {
    test("is one action, and Undo takes back all of it", async () => {
      const match = await open(site, position(HALL, { seats }));
      const opening = await match.table();
      await clickBoard(match.page, { x: 6, y: 1 });
      expect(await stored(match)).toBe("stepped stepped stepped stepped stepped stepped");
      await button(match.page, "Undo").click();
      await expect.poll(match.table).toEqual(opening);
    });

    test("ends in a blow on a phone, and then cannot be undone", async () => {
      const scene = position("M . . . B\nI . . . .", { seats, items: { mara: [] } });
      const match = await open(site, scene, undefined, PHONE);
      const at = await onScreen(match.page, { x: 4, y: 0 });
      await match.page.touchscreen.tap(at.x, at.y);
      await match.page.getByRole("tooltip").getByText("Walk up and attack").waitFor();
      await match.page.touchscreen.tap(at.x, at.y);
      expect(await stored(match)).toMatch(/^stepped stepped stepped fought/);
      await expect.poll(() => button(match.page, "Undo").isDisabled()).toBe(true);
    });

    test("on a phone does not bring back dice that have faded", async () => {
      const scene = position("M B . .\n. . . .\nI . . .", { seats, items: { mara: [] } });
      const match = await open(site, scene, undefined, PHONE);
      const tray = match.page.locator(".tray");
      const tapTwice = async (square) => {
        const at = await onScreen(match.page, square);
        await match.page.touchscreen.tap(at.x, at.y);
        await match.page.getByRole("tooltip").getByText("Tap again").waitFor();
        expect(await tray.isVisible()).toBe(false);
        await match.page.touchscreen.tap(at.x, at.y);
      };
      await tapTwice({ x: 1, y: 0 });
      await tray.evaluate((element) => element.getAnimations()[0].finish());

      await tapTwice({ x: 0, y: 1 });
      await expect.poll(match.actions).toHaveLength(3);
      expect(await tray.evaluate((element) => getComputedStyle(element).opacity)).toBe("0");
    });

    test("is open to the Horde's player", async () => {
      const scene = position(HALL.replace("M", "H"), { seats }).given(
        { type: "hordeSeated", seat: 0 },
        { type: "turnStarted", model: "hound-1", budget: 6 },
      );
      const match = await open(site, scene, undefined, PHONE);
      const at = await onScreen(match.page, { x: 3, y: 1 });
      await match.page.touchscreen.tap(at.x, at.y);
      await match.page.getByRole("tooltip").getByText("Walk here").waitFor();
      await match.page.touchscreen.tap(at.x, at.y);
      expect(await stored(match)).toBe("stepped stepped stepped");
    });
  },
  { games },
);
