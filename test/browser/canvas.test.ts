import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { isShape, monstersOf } from "../../shared/games/horror/state/models.ts";
import { botMatch } from "../support/bot-match.ts";
import { clickBoard, drawnBoard, onScreen } from "./board.ts";
import { countFramesDrawn, setHidden } from "./frames.ts";
import { button, describeInBrowser, LAPTOP } from "./harness.ts";
import { signIn } from "./sign-in.ts";

const SMALL = { viewport: { width: 390, height: 640 } };

/** Playwright's own ways to do this break the content policy. Resolves with the way to undo it. */
async function addStyle(page: Page, rules: string) {
  await page.evaluate((rules) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rules);
    document.adoptedStyleSheets.push(sheet);
  }, rules);
  return () => page.evaluate(() => void document.adoptedStyleSheets.pop());
}

async function pictureOf(page: Page): Promise<Buffer> {
  await drawnBoard(page);
  const undo = await addStyle(page, "body { visibility: hidden } canvas { visibility: visible }");
  return page.locator(".viewport-canvas canvas").screenshot().finally(undo);
}

/** A headless page is never hidden, so this tells it that it is, and holds its frames back. */
function hide() {
  const [request, held] = [window.requestAnimationFrame, []];
  const setHidden = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  window.requestAnimationFrame = (draw) => -held.push(draw);
  setHidden(true);
  return function show() {
    window.requestAnimationFrame = request;
    setHidden(false);
    for (const draw of held) request(draw);
    return document.querySelector(".skip") === null;
  };
}

/** How many frames the page asks for while that many pass. */
async function framesRequested(frames) {
  const request = window.requestAnimationFrame;
  let requested = 0;
  window.requestAnimationFrame = (draw) => {
    requested++;
    return request(draw);
  };
  for (let frame = 0; frame < frames; frame++) await new Promise((next) => request(next));
  window.requestAnimationFrame = request;
  return requested;
}

/** Moves within the app, as a link does. */
function goTo(path) {
  history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}

describeInBrowser(
  "the canvas",
  (site) => {
    const newMatch = () => botMatch(site.server, "horror", { lineups: [["mara", "ines"]] });

    async function atBoard(device, prepare = () => {}) {
      const [match, page] = [await newMatch(), await site.newVisitor(device)];
      await signIn(page, match.players[0]);
      await page.addInitScript(prepare);
      await page.goto(match.path);
      return { match, page };
    }

    test("after ten moves in a hidden tab it is current on return, with nothing left to play", async () => {
      const { match, page } = await atBoard(SMALL);
      const before = await pictureOf(page);
      const show = await page.evaluateHandle(hide);
      for (let move = 0; move < 10; move++) await match.endTurn();
      const log = () => page.evaluate(() => document.body.textContent);
      await expect.poll(log).toContain("Round 6");
      expect(await show.evaluate((call) => call())).toBe(true);

      const onReturn = await pictureOf(page);
      await page.reload();
      await expect.poll(async () => (await pictureOf(page)).equals(onReturn)).toBe(true);
      expect(onReturn.equals(before)).toBe(false);
    });

    test.each([1, 2, 3])(
      "has a pixel for each of the screen's at a ratio of %i",
      async (deviceScaleFactor) => {
        const { page } = await atBoard({ ...SMALL, deviceScaleFactor });
        await drawnBoard(page);
        const [backing, shown] = await page.locator(".viewport-canvas canvas").evaluate((canvas) => [
          [canvas.width, canvas.height],
          [canvas.parentElement.clientWidth, canvas.parentElement.clientHeight],
        ]);
        expect(backing).toEqual(shown.map((length) => length * deviceScaleFactor));
      },
    );

    test("takes no click through a dialog, and the right one after the page has scrolled", async () => {
      const { match, page } = await atBoard(LAPTOP);
      const covered = await onScreen(page, { x: 1, y: 1 });
      await button(page, "Rules").click();
      await page.getByRole("dialog").waitFor();
      await page.mouse.click(covered.x, covered.y);
      await page.getByRole("dialog").waitFor({ state: "detached" });

      await addStyle(page, "body { padding: 300px 0 !important }");
      await page.evaluate(() => scrollTo(0, 230));
      expect(await page.evaluate(() => scrollY)).toBe(230);
      await clickBoard(page, { x: 3, y: 1 });
      await expect.poll(async () => (await match.read()).table.models.mara).toMatchObject({ x: 3, y: 1 });
      expect((await match.read()).version).toBe(2);
    });

    test("leaves nothing behind after entering and leaving 30 matches", async () => {
      const page = await site.newVisitor({ viewport: { width: 320, height: 480 } });
      const devtools = await page.context().newCDPSession(page);
      await page.goto("/credits");
      async function enterAndLeave(matches) {
        for (let visit = 0; visit < matches; visit++) {
          await page.evaluate(goTo, (await newMatch()).path);
          await page
            .waitForFunction(() => document.querySelector(".viewport-canvas canvas")?.width === 320)
            .then((done) => done.dispose());
          await page.evaluate(goTo, "/credits");
          await page
            .waitForFunction(() => !document.querySelector(".viewport-canvas canvas"))
            .then((done) => done.dispose());
        }
        await page
          .waitForFunction(() => document.querySelector("h1")?.textContent === "Credits")
          .then((done) => done.dispose());
      }
      async function held() {
        await devtools.send("HeapProfiler.collectGarbage");
        return devtools.send("Memory.getDOMCounters");
      }
      await enterAndLeave(5);
      const early = await held();
      await enterAndLeave(25);
      // A leak would hold at least one more for each match, and for good. The last match may still be closing.
      for (const kind of ["nodes", "jsEventListeners"])
        await expect.poll(async () => (await held())[kind] - early[kind], { message: kind }).toBeLessThan(25);
    });

    test("shows Nightfall brighter when the setting asks, and then requests no frames", async () => {
      const options = { scenario: "nightfall" };
      const match = await botMatch(site.server, "horror", { lineups: [["mara", "ines"]], options });
      const page = await site.newVisitor(LAPTOP);
      await page.goto(match.path);
      const dark = await pictureOf(page);
      await button(page, "Settings").click();
      await page.getByLabel("Brightness of unlit rooms").selectOption({ label: "Brightest" });
      await page.keyboard.press("Escape");
      await expect.poll(async () => (await pictureOf(page)).equals(dark)).toBe(false);
      await expect.poll(() => page.evaluate(framesRequested, 5)).toBe(0);
    });

    describe("with a Shape on the board", () => {
      async function atNight(reducedMotion) {
        const options = { scenario: "nightfall" };
        const match = await botMatch(site.server, "horror", { lineups: [["mara", "ines"]], options });
        await match.playUntil((table) => monstersOf(table).some((model) => isShape(table, model)));
        const page = await site.newVisitor({ viewport: { width: 320, height: 480 }, reducedMotion });
        await page.clock.install();
        await page.addInitScript(countFramesDrawn);
        await page.goto(match.path);
        await drawnBoard(page);
        await page.waitForLoadState("networkidle");
        await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
        await page.clock.runFor(1000);
        /** The frames that are drawn in the second after the longest pause between two twitches. */
        async function framesAfterPause() {
          const before = await page.evaluate("framesDrawn");
          await page.clock.fastForward(8000);
          await page.clock.runFor(1000);
          return (await page.evaluate("framesDrawn")) - before;
        }
        return { match, page, framesAfterPause };
      }

      test("draws no frames when idle with reduced motion", async () => {
        const { page, framesAfterPause } = await atNight("reduce");
        expect(await page.evaluate("framesDrawn")).toBeGreaterThan(0);
        expect(await framesAfterPause()).toBe(0);
      });

      test("draws a short burst now and then, and no frames while hidden", async () => {
        const { match, page, framesAfterPause } = await atNight("no-preference");
        const burst = await framesAfterPause();
        expect(burst).toBeGreaterThan(0);
        expect(burst).toBeLessThan(35);

        await page.evaluate(setHidden, true);
        const drawn = await page.evaluate("framesDrawn");
        const { round } = (await match.read()).table;
        await match.playUntil((table) => table.round > round);
        const text = () => page.clock.runFor(100).then(() => page.evaluate(() => document.body.textContent));
        await expect.poll(text).toContain(`Round ${round + 1}`);
        await framesAfterPause();
        expect(await page.evaluate("framesDrawn")).toBe(drawn);

        await page.evaluate(setHidden, false);
        await page.clock.runFor(50);
        expect(await page.evaluate("framesDrawn")).toBeGreaterThan(drawn);
      });
    });

    test("gives way to the text board in a browser that cannot draw", async () => {
      const { page } = await atBoard(LAPTOP, () => {
        HTMLCanvasElement.prototype.getContext = () => null;
      });
      await page.getByText("This browser could not draw the board").waitFor();
      expect(await page.locator(".viewport-canvas canvas").count()).toBe(0);
    });
  },
  { seed: "canvas", webgl: true },
);
