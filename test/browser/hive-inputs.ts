import type { Page } from "playwright-core";
import { expect } from "vitest";
import { clamp, type Point } from "../../client/board/geometry.ts";
import { aimOf } from "../../client/games/hive/controls/commands.ts";
import { offerOf } from "../../client/games/hive/controls/offer.ts";
import type { Layout } from "../../client/games/hive/layout.ts";
import type { Intent } from "../../shared/games/hive/state/intents.ts";
import type { Table } from "../../shared/games/hive/state/table.ts";
import { unitOf } from "../../shared/games/hive/state/units.ts";
import { must } from "../../shared/util/collections.ts";
import { arrowsFrom } from "../support/hive-cursor.ts";
import { drawnBoard } from "./board.ts";
import { button } from "./harness.ts";
import { card, layoutOn } from "./hive-driver.ts";

/* Three ways without a mouse to pass, or to do the first thing that the board offers for an aim. */

function aimedAt(layout: Layout, table: Table, command): Point {
  const { at, target } = aimOf(command);
  return at === undefined ? must(layout.placementsOf(table).get(target), "target") : layout.signOf(at);
}

export async function byTouch(page: Page, table: Table, intent: Intent): Promise<void> {
  if (intent.type === "pass") return button(page, "Pass the day").tap();
  const layout = await layoutOn(page, table);
  if (intent.type === "act") await touch(page, layout.placementsOf(table).get(intent.unit));
  await touch(page, aimedAt(layout, table, intent));
  await button(page, "Do it").tap();
}

/** A finger drags the point into view if need be, and taps it. */
async function touch(page: Page, point: Point): Promise<void> {
  const { left, top, width, height, x, y, scale } = await drawnBoard(page);
  const at = { x: left + x + point.x * scale, y: top + y + point.y * scale };
  const middle = { x: left + width / 2, y: top + height / 2 };
  const reach = { x: width / 2 - 12, y: height / 2 - 12 };
  const off = { x: at.x - middle.x, y: at.y - middle.y };
  if (Math.abs(off.x) < reach.x && Math.abs(off.y) < reach.y) return page.touchscreen.tap(at.x, at.y);

  const to = { x: middle.x - clamp(off.x, -reach.x, reach.x), y: middle.y - clamp(off.y, -reach.y, reach.y) };
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [middle] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await screen.detach();
  return touch(page, point);
}

export async function byKeyboard(page: Page, table: Table, intent: Intent): Promise<void> {
  if (intent.type === "pass") return page.keyboard.press("e");
  if (intent.type === "act") {
    const inHand = page.locator(".dock h2");
    while ((await inHand.textContent()) !== unitOf(table, intent.unit).name) await page.keyboard.press("n");
  }
  await page.keyboard.press("b");
  const home = await page.locator(".viewport-cursor").evaluate(({ style }) => ({
    x: Number(style.getPropertyValue("--pin-x")),
    y: Number(style.getPropertyValue("--pin-y")),
  }));
  const layout = await layoutOn(page, table);
  for (const arrow of arrowsFrom(table, home, layout)(aimedAt(layout, table, intent)))
    await page.keyboard.press(arrow);
  expect(await page.locator(".viewport-cursor").textContent()).toContain("Enter: ");
  await page.keyboard.press("Enter");
  if (await card(page).count()) await page.keyboard.press("Enter");
}

export async function byText(page: Page, table: Table, intent: Intent): Promise<void> {
  if (intent.type === "pass") return button(page, "Pass the day").press("Enter");
  const unit = intent.type === "act" ? unitOf(table, intent.unit) : undefined;
  const list = (name: string) => page.getByRole("list", { name, exact: true });
  if (unit)
    await list("Your units").getByRole("heading").getByRole("button", { name: unit.name }).press("Enter");
  const { label } = offerOf({ table, seat: table.turn, unit }, intent);
  await page.locator(".viewport-text").getByRole("button", { name: label }).press("Enter");
  await button(page, "Do it").and(page.locator(":focus")).waitFor();
  await page.keyboard.press("Enter");
}

/** Presses Tab until a button has the focus, and then Enter. */
export async function tabTo(page: Page, name: string | RegExp, key = "Tab"): Promise<void> {
  const wanted = await button(page, name).first().elementHandle();
  for (let presses = 0; !(await wanted.evaluate((each) => each === document.activeElement)); presses++) {
    expect(presses, `presses of ${key} in search of ${name}`).toBeLessThan(100);
    await page.keyboard.press(key);
  }
  await page.keyboard.press("Enter");
}
