import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { aimKey, aimOf, commandGroupsOf } from "../../client/games/hive/controls/commands.ts";
import { draftOf } from "../../client/games/hive/controls/draft.ts";
import { hive } from "../../shared/games/hive/game.ts";
import { findUnit } from "../../shared/games/hive/state/units.ts";
import { must } from "../../shared/util/collections.ts";
import { nextIntent } from "../support/hive-player.ts";
import { expectAccessible } from "./accessible.ts";
import { matchAt } from "./board.ts";
import {
  button,
  describeInBrowser,
  endScreen,
  hostTable,
  openSettings,
  PHONE,
  sitDown,
  watch,
} from "./harness.ts";
import { byKeyboard, byText, byTouch, tabTo } from "./hive-inputs.ts";

const SIDEWAYS = { width: 844, height: 390 };
const DAYS = 3;

/** The command that the board drafts first for the same aim. */
function firstOffered(table, seat) {
  const intended = nextIntent(table, seat, () => 0.3);
  if (intended.type === "pass") return intended;
  const actor = { table, seat, unit: findUnit(table, intended.unit) };
  const group = commandGroupsOf(actor).find(({ aim }) => aimKey(aim) === aimKey(aimOf(intended)));
  return draftOf(actor, group).offer.command;
}

/** Gives the kinds of pointer that have been pressed on the page since. */
async function watchPointers(page: Page) {
  const seen = await page.evaluateHandle(() => {
    const kinds = new Set();
    addEventListener("pointerdown", ({ pointerType }) => kinds.add(pointerType), true);
    return kinds;
  });
  return () => seen.evaluate((kinds) => [...kinds]);
}

/** Says whether the page has fetched Phaser since. */
function watchForPhaser(page: Page) {
  const scripts: Promise<string>[] = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
  return async () => (await Promise.all(scripts)).some((script) => script.includes("WebGLRenderer"));
}

describeInBrowser(
  "Hinterhive without a mouse",
  (site) => {
    test("one player by keyboard, one by touch and one through the text board play to the end", async () => {
      const keyboard = await site.newVisitor();
      const phone = await site.newVisitor(PHONE);
      const reader = await site.newVisitor();
      const spectator = await site.newVisitor();
      const [drawn, written] = [watchForPhaser(phone), watchForPhaser(reader)];
      for (const page of [reader, spectator]) {
        await page.addInitScript(() => localStorage.setItem("holdout.textBoard", "true"));
      }

      const link = await hostTable(keyboard, "Ada", "Hinterhive");
      await sitDown(phone, link, "Ben");
      await sitDown(reader, link, "Cy");
      await openSettings(keyboard);
      await keyboard.getByLabel("Day limit").fill(String(DAYS));
      await keyboard.keyboard.press("Enter");
      await expectAccessible(keyboard);
      const pointers = await Promise.all([keyboard, phone, reader].map(watchPointers));
      await button(phone, "Gantry Watch").tap();
      await button(reader, "Sump Rats").press("Enter");
      await tabTo(keyboard, "Slag Hounds");
      await button(keyboard, "Start the match").and(keyboard.locator(":enabled")).press("Enter");
      await keyboard.locator(".viewport-canvas canvas").waitFor();

      const players = [
        { page: keyboard, match: matchAt(site, link, hive, byKeyboard) },
        { page: phone, match: matchAt(site, link, hive, byTouch) },
        { page: reader, match: matchAt(site, link, hive, byText) },
      ];
      const read = players[0].match.table;
      const playUntil = async (holds) => {
        for (let table = await read(); !holds(table); table = await read()) {
          const seat = must(table.turn, "seat to act");
          await players[seat].match.play(players[seat].page, seat, firstOffered(table, seat));
        }
      };

      await playUntil(({ day }) => day === DAYS - 1);
      // The button that was last pressed is gone.
      await reader.locator(".viewport-text:focus").waitFor();
      await expectAccessible(reader);
      await expectAccessible(keyboard);
      await watch(spectator, link);
      await spectator
        .getByRole("list", { name: "Sump Rats" })
        .getByRole("list", { name: "Threats" })
        .first()
        .waitFor();
      await spectator.close();
      await phone.getByRole("region", { name: "Day" }).getByRole("button", { name: "Day 2" }).tap();
      await phone.getByRole("note").getByText("Every unit gets one action a day").waitFor();
      await phone.locator(".dock h2").tap();
      await phone.setViewportSize(SIDEWAYS);
      await playUntil(({ ending }) => ending);

      for (const { page } of players) await endScreen(page).getByText("draws first blood").waitFor();
      await expectAccessible(reader);
      expect(await Promise.all(pointers.map((seen) => seen()))).toEqual([[], ["touch"], []]);
      expect([await drawn(), await written()]).toEqual([true, false]);
    });
  },
  { seed: "hive-ways" },
);
