import { readFile } from "node:fs/promises";
import { expect, test, vi } from "vitest";
import { READY_MADE } from "../../shared/games/hive/content/ready-made.ts";
import { districtName, unitsOf } from "../../shared/games/hive/state/units.ts";
import { LOG_PAGE } from "../../shared/protocol/match.ts";
import { times } from "../../shared/util/collections.ts";
import { botMatch } from "../support/bot-match.ts";
import { gang, move } from "../support/hive.ts";
import { HOSTILE } from "../support/hostile-text.ts";
import { DEFEAT, endMatch } from "../support/scripted-ending.ts";
import { startMatch, Visitor } from "../support/visitors.ts";
import { expectUsable } from "./accessible.ts";
import { drawnBoard } from "./board.ts";
import { button, describeInBrowser, endScreen, PHONE } from "./harness.ts";
import { signIn } from "./sign-in.ts";

const SIZES = [
  [1440, 900],
  [1280, 720],
  [390, 844],
  [375, 553],
];

describeInBrowser(
  "the story of a finished match",
  (site) => {
    const mapOn = (page) => endScreen(page).getByRole("img", { name: /^The map\./ });
    const startDuel = (names = ["Rats", "Cogs"]) =>
      startMatch(
        site.server.origin,
        "hive",
        names.map((name) => gang(name)),
      );

    test("a spectator who comes after eight teams have fought gets all of it, and each moment in the replay", async () => {
      const lineups = times(8, (team) => READY_MADE[team % READY_MADE.length].gang);
      const match = await botMatch(site.server, "hive", { lineups, options: { teams: 8 } });
      await match.playUntil((table) => table.ending);
      const actions = await site.server.store.matches.actions(match.code, 1);
      expect(actions.length).toBeGreaterThan(2 * LOG_PAGE);
      const deaths = actions.flatMap(({ version, events }) =>
        events.filter(({ type }) => type === "died").map(() => version),
      );

      const page = await site.newVisitor(PHONE);
      await page.goto(match.path);
      const words = await mapOn(page).getAttribute("aria-label");
      expect(words.match(/ fell in /g)).toHaveLength(deaths.length);
      await expectUsable(page);

      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        for (const control of await page.locator(".end-actions .button, .dialog-close .button").all()) {
          const box = await control.boundingBox();
          expect(
            Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height),
          ).toBeGreaterThan(0);
        }
      }

      const name = await endScreen(page).getByRole("heading", { level: 3 }).first().innerText();
      await endScreen(page).getByRole("button", { name, exact: true }).tap();
      expect(await page.locator("figcaption").innerText()).toMatch(
        new RegExp(`^${name} (set out|never left)`),
      );

      await endScreen(page)
        .getByRole("link", { name: / kills | burns out/ })
        .first()
        .tap();
      await page.waitForURL(`**/r/${match.code}?at=${deaths[0]}`);
    });

    test("a move that was taken back is on no route, and a draw says so", async () => {
      const match = await botMatch(site.server, "hive", {
        lineups: [gang("Rats"), gang("Cogs")],
        options: {},
      });
      const table = await match.playUntil(({ day }) => day === 1);
      const [{ id, at }] = unitsOf(table, table.turn);
      const player = await Visitor.join(site.server.origin, match.code, match.players[table.turn]);
      const { version } = await player.play(move(id, [(at + 1) % table.ring]));
      await player.request("undo", { id: "undo", version });
      await player.leave();
      await endMatch(site.server, match.code, [{ type: "matchEnded", reason: "dayLimit" }]);

      const page = await site.newVisitor();
      await signIn(page, match.players[0]);
      await page.goto(match.path);
      await endScreen(page).getByRole("heading", { name: "Draw" }).waitFor();
      expect(await mapOn(page).getAttribute("aria-label")).toContain(
        `${table.teams[table.turn].name} never left the ${districtName(table, at)}.`,
      );
    });

    test("nothing of it is fetched until the end, and its picture downloads, with names as text and no code", async () => {
      const [{ kept: name }] = HOSTILE;
      const { code, players } = await startDuel([name, "Cogs"]);
      const page = await site.newVisitor();
      const fetched = [];
      page.on("request", (request) => /\/assets\/story-/.test(request.url()) && fetched.push(request.url()));
      await page.addInitScript(() => {
        const { fillText } = CanvasRenderingContext2D.prototype;
        window.written = [];
        CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
          window.written.push(text);
          fillText.call(this, text, ...rest);
        };
      });
      await page.goto(`/t/${code}`);
      await drawnBoard(page);
      expect(fetched).toEqual([]);
      await players[1].request("resign", {});

      await button(page, "Share a picture").click();
      expect(fetched).not.toEqual([]);
      const dialog = page.getByRole("dialog", { name: "Share a picture" });
      expect(await dialog.getByRole("img").first().getAttribute("alt")).toContain(`Victory to ${name}`);
      expect(await dialog.getByRole("button", { name: "Share" }).count()).toBe(0);
      const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
      expect(download.suggestedFilename()).toBe("holdout-hinterhive.png");
      const png = await readFile(await download.path());
      expect([png.toString("ascii", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
        "PNG",
        1200,
        630,
      ]);

      const written = await page.evaluate(() => window.written);
      expect(written).toContain(name);
      expect(written.join() + (await dialog.innerHTML()).replace(/src="[^"]*"/, "")).not.toContain(
        code.slice(0, 4),
      );
      await page.keyboard.press("Escape");
      await dialog.waitFor({ state: "detached" });
      expect(await endScreen(page).isVisible()).toBe(true);
    });

    test("where files can be shared the picture is, and a refusal is told but a change of mind is not", async () => {
      const match = await botMatch(site.server, "horror", { lineups: [["mara"], ["teo"]], options: {} });
      await endMatch(site.server, match.code, [{ type: "died", model: "teo" }, DEFEAT]);
      const page = await site.newVisitor(PHONE);
      await page.addInitScript(() => {
        const outcomes = ["NotAllowedError", "AbortError"];
        navigator.canShare = () => true;
        navigator.share = async ({ files: [{ name, type }], ...rest }) => {
          window.shared = { name, type, ...rest };
          throw new DOMException("", outcomes.shift());
        };
      });
      await page.goto(match.path);
      expect(await mapOn(page).getAttribute("aria-label")).toMatch(/Teo Brandt fell in the .+ in round 1\./);
      await expectUsable(page);
      await button(page, "Share a picture").tap();
      await button(page, /^Share$/).tap();
      const refusal = page.getByText("This browser did not share the picture.");
      await refusal.waitFor();
      expect(await page.evaluate(() => window.shared)).toEqual({
        name: "holdout-survival-horror.png",
        type: "image/png",
        text: expect.stringContaining("The Horde wins."),
      });
      await expectUsable(page);
      await button(page, /^Share$/).tap();
      await refusal.waitFor({ state: "detached" });
    });

    test("with the board as text, each route is in words and there is no map", async () => {
      const match = await botMatch(site.server, "horror", { lineups: [["mara"], ["teo"]], options: {} });
      await endMatch(site.server, match.code, [{ type: "died", model: "teo" }, DEFEAT]);
      const page = await site.newVisitor();
      await page.addInitScript(() => localStorage.setItem("holdout.textBoard", "true"));
      await page.goto(match.path);
      await endScreen(page)
        .getByText(/Teo Brandt fell in the .+ in round 1\./)
        .waitFor();
      expect(await mapOn(page).count()).toBe(0);
    });

    test("if the log cannot be fetched, it says so, and can be tried again", async () => {
      const { code, players } = await startDuel();
      await players[1].request("resign", {});
      const reading = vi.spyOn(site.server.store.matches, "actions").mockResolvedValue([]);
      const page = await site.newVisitor();
      await page.goto(`/t/${code}`);
      await endScreen(page).getByText("The story of the match did not load.").waitFor();
      reading.mockRestore();
      await endScreen(page).getByRole("button", { name: "Try again" }).click();
      await mapOn(page).waitFor();
    });

    test.each([
      ["the log", undefined, "Earlier lines did not load."],
      ["the day's report", "Day's report", "That day did not load."],
    ])("%s says so too while the match is on, and can be tried again", async (_, opener, words) => {
      const { code } = await startDuel();
      const reading = vi.spyOn(site.server.store.matches, "actions").mockResolvedValue([]);
      const page = await site.newVisitor();
      await page.goto(`/t/${code}`);
      if (opener) await button(page, opener).click();
      const failure = page.getByText(words);
      await failure.waitFor();
      reading.mockRestore();
      await failure.getByRole("button", { name: "Try again" }).click();
      await page
        .locator(opener ? ".report-lines" : ".log-line:not(.log-line-minor)")
        .first()
        .waitFor({ state: "attached" });
      expect(await failure.count()).toBe(0);
    });

    test("if its code does not load, the result and the rematch are still there", async () => {
      site.allowErrors(/ERR_FAILED/);
      const { code, players } = await startDuel();
      await players[1].request("resign", {});
      const page = await site.newVisitor();
      await signIn(page, players[0].player);
      await page.route("/assets/story-*.js", (route) => route.abort());
      await page.goto(`/t/${code}`);
      await endScreen(page).getByText("The story of the match did not load.").waitFor();
      await endScreen(page).getByText("Victory to Rats").waitFor();
      await button(page, "Rematch").waitFor();
      await page.unrouteAll();
      await button(page, "Try again").click();
      await mapOn(page).waitFor();
    });
  },
  { seed: "story" },
);
