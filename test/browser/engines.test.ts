import { By, until, type WebDriver } from "selenium-webdriver";
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import { layoutFor } from "../../client/games/hive/layout.ts";
import { READY_MADE } from "../../shared/games/hive/content/ready-made.ts";
import { hive } from "../../shared/games/hive/game.ts";
import { deployChoices } from "../../shared/games/hive/rules/deploying.ts";
import { horror } from "../../shared/games/horror/game.ts";
import { neighbour, SIDES } from "../../shared/games/horror/state/geometry.ts";
import { botMatch } from "../support/bot-match.ts";
import { describeWith } from "../support/needs.ts";
import { startTestServer } from "../support/server.ts";
import { viewOfBoard } from "./board.ts";
import { launch } from "./webdriver.ts";

/** A blank or flat canvas has a handful, and a drawn board some hundreds. */
const FEWEST_COLOURS = 60;

/** Runs in the page: the colours of a PNG, at four bits a channel. */
async function countColours(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
  return new Set(pixels.map((pixel) => pixel & 0xf0f0f0)).size;
}

/** Runs in the page. WebDriver has no portable way to read the console. */
function collectErrors() {
  window.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  console.error = (...parts) => errors.push(parts.join(" "));
}

function playsBothBoards(engine) {
  let server: Awaited<ReturnType<typeof startTestServer>>;
  let driver: WebDriver;
  beforeAll(async () => {
    server = await startTestServer({ client: inject("client"), seed: "engines" });
    const browser = await launch(engine);
    driver = browser.driver;
    return browser.close;
  });
  afterAll(() => server.stop());

  const view = () => driver.wait(() => driver.executeScript(viewOfBoard));

  async function open(match, seat) {
    await driver.get(`${server.origin}/credits`);
    await driver.executeScript(
      (token) => localStorage.setItem("holdout.token", token),
      match.players[seat].token,
    );
    await driver.get(server.origin + match.path);
    await driver.executeScript(collectErrors);
    await driver.wait(until.elementLocated(By.css('.dock-acting[aria-busy="false"]')));
  }

  async function click(point) {
    const { left, top, x, y, scale } = await view();
    const at = { x: Math.round(left + x + point.x * scale), y: Math.round(top + y + point.y * scale) };
    await driver.actions().move(at).click().perform();
  }

  async function expectDrawnWithWebGL() {
    await view();
    const canvas = await driver.findElement(By.css(".viewport-canvas canvas"));
    // A canvas has one kind of context, so this tells Phaser's WebGL from its fallback.
    expect(await driver.executeScript((drawn) => drawn.getContext("2d") === null, canvas)).toBe(true);
    await driver.executeScript((drawn) => {
      document.body.style.visibility = "hidden";
      drawn.style.visibility = "visible";
    }, canvas);
    await expect
      .poll(async () => driver.executeScript(countColours, await driver.takeScreenshot()))
      .toBeGreaterThan(FEWEST_COLOURS);
    await driver.executeScript(() => document.body.style.removeProperty("visibility"));
  }

  async function expectEnding(match, game) {
    const table = await match.playUntil(game.result);
    const body = await driver.findElement(By.css("body"));
    await driver.wait(until.elementTextContains(body, game.result(table).summary));
    expect(await driver.executeScript(() => errors)).toEqual([]);
  }

  test("Survival Horror is drawn, takes a step, and is followed to its end", async () => {
    const options = { scenario: "nightfall", difficulty: "hard", tiles: 6 };
    const match = await botMatch(server, "horror", { lineups: [["mara", "ines"]], options });
    await open(match, 0);
    await driver.findElement(By.xpath("//button[.='Begin']")).click();
    await expectDrawnWithWebGL();
    const { table } = await match.read();
    const way = SIDES.find((way) => !horror.check(table, 0, { type: "step", model: "mara", way }));
    const beside = neighbour(table.models.mara, way);
    await click(beside);
    await expect.poll(async () => (await match.read()).table.models.mara).toMatchObject(beside);
    await expectEnding(match, horror);
  });

  test("Hinterhive is drawn, takes a deployment, and is followed to its end", async () => {
    const lineups = READY_MADE.slice(0, 2).map(({ gang }) => gang);
    const match = await botMatch(server, "hive", { lineups, options: { teams: 2 } });
    const { table } = await match.read();
    const [seat] = hive.seatsToAct(table);
    await open(match, seat);
    await expectDrawnWithWebGL();
    const [at] = deployChoices(table, seat);
    await click(layoutFor(table.ring, await view()).signOf(at));
    await expect
      .poll(async () => Object.values((await match.read()).table.units).map((unit) => unit.at))
      .toContain(at);
    await expectEnding(match, hive);
  });
}

describe("in other engines than Chromium's", () => {
  describeWith(["firefox", "geckodriver", "xvfb"], "Firefox", () => playsBothBoards("firefox"));
  describeWith(["webkit", "xvfb"], "WebKitGTK", () => playsBothBoards("webkit"));
});
