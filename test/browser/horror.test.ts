import { expect, test } from "vitest";
import { centreOf } from "../../client/board/geometry.ts";
import { horror } from "../../shared/games/horror/game.ts";
import type { Intent } from "../../shared/games/horror/state/intents.ts";
import { must } from "../../shared/util/collections.ts";
import { clickBoard, drawnBoard, matchAt, onScreen } from "./board.ts";
import {
  button,
  describeInBrowser,
  endScreen,
  hostTable,
  openSettings,
  PHONE,
  sitDown,
  startMatch,
  watch,
} from "./harness.ts";
import { perform } from "./horror-driver.ts";
import { choose, newPlayer, pick, playAlone, playOut } from "./horror-match.ts";

/** Chosen for a short match that meets the Bio Weapon. Any other would only take longer. */
const SEED = "night-917";

describeInBrowser(
  "the Survival Horror board",
  (site) => {
    test("two players and a spectator go from the home page to the end screen", async () => {
      const players = [await newPlayer(site, 1), await newPlayer(site, 2)] as const;
      const [ada, ben] = players;
      // The spectator's board is the one that animates, until it follows the fight as text.
      const spectator = await site.newVisitor({ viewport: { width: 360, height: 480 } });
      const link = await hostTable(ada, "Ada");
      await sitDown(ben, link, "Ben");
      await watch(spectator, link);
      await pick(ada, "Mara Quill");
      await button(ben, /Mara Quill.*Taken by Ada/).waitFor();
      await pick(ben, "Teo Brandt");
      await openSettings(ada, ben);
      await ada.getByRole("slider").press("Home");
      await ada.getByLabel("Difficulty").selectOption("Hard");
      await ben.getByText("6 tiles", { exact: true }).waitFor();
      await expect.poll(() => ben.getByLabel("Difficulty").inputValue()).toBe("hard");
      await button(ben, "I am ready").click();
      await startMatch(ada);

      const match = matchAt(site, link, horror, perform);
      await spectator.getByText("Ada is playing").waitFor();
      await clickBoard(spectator, must((await match.table()).models.teo, "Teo"));
      await expect.poll(() => spectator.locator(".model-card h2").textContent()).toBe("Teo Brandt");

      await playOut(
        match,
        (seat) => must(players[seat], "player"),
        async () => {
          await spectator.keyboard.press("t");
          await spectator.getByRole("list", { name: "Threats" }).getByRole("heading").first().waitFor();
          expect(await spectator.getByRole("region", { name: "Actions" }).count()).toBe(0);
        },
      );

      const { summary } = must(horror.result(await match.table()), "result");
      for (const page of [ada, ben, spectator]) {
        await endScreen(page).getByText(summary).waitFor();
        await endScreen(page).getByText("played by Ben").waitFor();
      }
    });

    test("items, doors and Snap Fire can all be worked with the mouse", async () => {
      const { page, match } = await playAlone(site, perform);
      const script: Intent[] = [
        { type: "pass", model: "mara", item: "handgun-1", target: "ines" },
        { type: "step", model: "mara", way: "W" },
        { type: "step", model: "mara", way: "W" },
        { type: "search", model: "mara" },
        { type: "endTurn", model: "mara" },
        { type: "drop", model: "ines", item: "handgun-2" },
        { type: "pickUp", model: "ines", item: "handgun-2" },
        { type: "step", model: "ines", way: "E" },
        { type: "door", model: "ines", side: "E", action: "block" },
        { type: "door", model: "ines", side: "E", action: "unblock" },
        { type: "endTurn", model: "ines" },
        { type: "endTurn", model: "mara" },
        { type: "snapFire", model: "ines", item: "handgun-2" },
        { type: "door", model: "ines", side: "E", action: "open" },
      ];
      for (const intent of script) await match.play(page, 0, intent);
      await match.play(page, 0, choose(await match.table(), 0));
      await match.play(page, 0, { type: "door", model: "ines", side: "E", action: "close" });
    });

    test("steps and turns are taken back, by button and by key, but never a roll", async () => {
      const { page, match } = await playAlone(site, perform);
      const opening = await match.table();
      const undo = (disabled: boolean) => page.getByRole("button", { name: "Undo", disabled });
      await undo(true).waitFor();
      await match.play(page, 0, { type: "step", model: "mara", way: "W" });
      await match.play(page, 0, { type: "turn", model: "mara", facing: "S" });
      const log = page.getByRole("log");
      await log.getByText("turns to face").waitFor();
      await undo(false).click();
      await page.getByRole("img", { name: "5 AP left" }).waitFor();
      await page.keyboard.press("Control+z");
      await page.getByRole("img", { name: "6 AP left" }).waitFor();
      await undo(true).waitFor();
      expect(await match.table()).toEqual(opening);
      await log.getByText("An action is taken back.").nth(1).waitFor();
      expect(await log.textContent()).not.toContain("turns to face");

      await match.play(page, 0, { type: "step", model: "mara", way: "W" });
      await match.play(page, 0, { type: "step", model: "mara", way: "W" });
      await undo(false).waitFor();
      await match.play(page, 0, { type: "search", model: "mara" });
      await undo(true).click({ force: true });
      await page.getByRole("note").getByText("as far as the last roll").waitFor();
    });

    test("a double click on End turn ends one turn, however quick the link", async () => {
      const { page, match } = await playAlone(site, perform);
      await drawnBoard(page);
      const { x, y } = centreOf(await button(page, "End turn").boundingBox());
      const [input, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
      // The clicks are stamped 200 ms apart, however long the next turn takes to begin between them.
      const click = async (clickCount: number) => {
        const event = {
          x,
          y,
          button: "left",
          clickCount,
          timestamp: start + 0.2 * (clickCount - 1),
        } as const;
        await input.send("Input.dispatchMouseEvent", { ...event, type: "mousePressed" });
        await input.send("Input.dispatchMouseEvent", { ...event, type: "mouseReleased" });
      };
      await click(1);
      await page.locator(".dock", { hasText: "Ines Okafor" }).waitFor();
      await click(2);
      await match.play(page, 0, { type: "step", model: "ines", way: "E" });
    });

    test("on a phone the board is sharp, a first tap previews, a second walks, and a refusal links to its rule", async () => {
      const { page, match } = await playAlone(site, perform, {
        ...PHONE,
        deviceScaleFactor: 3,
      });
      const tap = async (square: { x: number; y: number }) => {
        const { x, y } = await onScreen(page, square);
        await page.touchscreen.tap(x, y);
      };

      await tap({ x: 0, y: 1 });
      await page
        .getByRole("tooltip")
        .filter({ hasText: /Walk here2 AP.*Tap again/ })
        .waitFor();
      expect(await page.locator(".viewport-canvas canvas").getAttribute("width")).toBe(String(390 * 3));
      expect((await match.table()).turn).toEqual({ model: "mara", ap: 6 });

      await tap({ x: 0, y: 1 });
      await button(page, "Search").waitFor();
      expect((await match.table()).models.mara).toMatchObject({ x: 0, y: 1 });

      await button(page, "Snap Fire").tap();
      await page.getByRole("img", { name: "3 AP left" }).waitFor();
      await button(page, "Snap Fire").tap({ force: true });
      await page.getByRole("status").getByRole("button", { name: "rule 22" }).tap();
      await page.getByRole("dialog").waitFor();
    });
  },
  { seed: SEED },
);
