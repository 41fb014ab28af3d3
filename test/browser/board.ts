import type { Page } from "playwright-core";
import { expect } from "vitest";
import type { Point } from "../../client/board/geometry.ts";
import { diceOf } from "../../server/match/model/match.ts";
import type { Game, GameTypes } from "../../shared/engine/game.ts";
import { decide } from "../../shared/engine/play.ts";
import { parseCode } from "../../shared/protocol/codes.ts";
import { must } from "../../shared/util/collections.ts";
import type { Site } from "./harness.ts";

/** A point nearer than this many pixels to the edge of the board is dragged into view first. */
const MARGIN = 10;

/** Runs in the page: the canvas's bounds and the camera's transform, unless the camera is moving. */
export function viewOfBoard() {
  const canvas = document.querySelector<HTMLCanvasElement>('.viewport-canvas[aria-busy="false"] canvas');
  if (!canvas) return undefined;
  const read = (name: string) => Number.parseFloat(getComputedStyle(canvas).getPropertyValue(name));
  const { left, top, width, height } = canvas.getBoundingClientRect();
  // Until the canvas has been drawn at its present size, the camera may be about to move.
  if (Math.abs(canvas.height / devicePixelRatio - height) > 1) return undefined;
  return {
    left,
    top,
    width,
    height,
    x: read("--board-x"),
    y: read("--board-y"),
    scale: read("--board-scale"),
  };
}

export async function drawnBoard(page: Page) {
  const view = await page.waitForFunction(viewOfBoard);
  return must(await view.jsonValue(), "view");
}

/** Where a point of the board is on the page. It is dragged into view if need be. */
export async function onScreen(page: Page, point: Point): Promise<Point> {
  const { left, top, width, height, x, y, scale } = await drawnBoard(page);
  const inside = { x: x + point.x * scale, y: y + point.y * scale };
  const isAcross = inside.x > MARGIN && inside.x < width - MARGIN;
  if (isAcross && inside.y > MARGIN && inside.y < height - MARGIN) {
    return { x: left + inside.x, y: top + inside.y };
  }
  await page.mouse.move(left + width / 2, top + height / 2);
  await page.mouse.down();
  await page.mouse.move(left + width - inside.x, top + height - inside.y);
  await page.mouse.up();
  return onScreen(page, point);
}

export async function clickBoard(page: Page, point: Point): Promise<void> {
  const { x, y } = await onScreen(page, point);
  await page.mouse.click(x, y);
}

/** The match behind a link, as the server has it. `perform` plays one of the game's intents through the UI. */
export function matchAt<G extends GameTypes>(
  site: Site,
  link: string,
  game: Game<G>,
  perform: (page: Page, table: G["table"], intent: G["intent"]) => Promise<void>,
) {
  const read = async () => must(await site.server.store.matches.load(must(parseCode(link), "code")), "match");
  const table = async () => (await read()).table as G["table"];
  return {
    table,
    /** Plays an intent with the mouse, and checks that this, and nothing else, is what happened. */
    async play(page: Page, seat: number, intent: G["intent"]) {
      const before = await read();
      const expected = decide(game, before.table as G["table"], seat, intent, diceOf(before));
      const isTurn = game.seatsToAct(before.table as G["table"]).includes(seat);
      await page.locator(`${isTurn ? ".dock-acting" : ".dock"}[aria-busy="false"]`).waitFor();
      await perform(page, before.table as G["table"], intent);
      const patience = { interval: 10, message: JSON.stringify(intent) };
      await expect.poll(async () => (await read()).version, patience).toBe(before.version + 1);
      expect(expected).toHaveProperty("table", await table());
      await page.locator('.dock[aria-busy="false"]').waitFor();
    },
  };
}
