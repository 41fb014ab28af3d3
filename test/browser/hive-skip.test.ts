import { expect, test } from "vitest";
import { standIn } from "../../server/match/model/bots.ts";
import { hive } from "../../shared/games/hive/game.ts";
import { parseCode } from "../../shared/protocol/codes.ts";
import { gang, position } from "../support/hive.ts";
import { onScreen } from "./board.ts";
import { button, describeInBrowser, LAPTOP, PHONE } from "./harness.ts";
import { card, layoutOn } from "./hive-driver.ts";
import { stageOf } from "./staged.ts";

const { games, open } = stageOf(hive, [gang("Rats"), gang("Cogs")]);
/** The bot has two Attacks to make, and the player has the Hits to outlast them. */
const UNITS = { a1: "ganger @2", a2: "ganger @2", b1: "ganger @2", b2: "ganger @2" };

describeInBrowser(
  "Skip in Hinterhive",
  (site) => {
    test.for([
      ["a click", LAPTOP, (page) => button(page, "Skip").click()],
      ["a tap on an enemy", PHONE, (page, enemy) => page.touchscreen.tap(enemy.x, enemy.y)],
      ["a key", LAPTOP, (page) => page.keyboard.press("k")],
    ])("%s ends the bot's turns and their animation, and starts no action", async ([, device, skip]) => {
      const scene = position(UNITS, { pace: "live" });
      const { page, table } = await open(site, scene, undefined, {
        ...device,
        reducedMotion: "no-preference",
      });
      await site.server.services.matches.change(parseCode(page.url()), (match) =>
        standIn(match, match.seats[1].player, 1, false),
      );
      await page.clock.install();
      await page.reload();
      const enemy = await onScreen(
        page,
        (await layoutOn(page, scene.table)).placementsOf(scene.table).get("b1"),
      );

      // With the page's clock stopped, no action comes due and no animation ends.
      await page.clock.pauseAt((await page.evaluate("Date.now()")) + 1000);
      await button(page, "Pass the day").click();
      await expect.poll(table, { timeout: 30_000 }).toMatchObject({ day: 4, turn: 0 });
      await page.locator(".dock-turn", { hasText: "Player 1 (bot) is playing" }).waitFor();
      const nextDay = page.getByRole("log", { includeHidden: true }).getByText("Day 4");
      expect(await nextDay.count()).toBe(0);

      await skip(page, enemy);
      await page.locator(".dock-acting").waitFor();
      await nextDay.waitFor({ state: "attached" });
      expect(await page.locator(".skip").count()).toBe(0);
      expect(await card(page).count()).toBe(0);
    });
  },
  { games },
);
