import type { Page } from "playwright-core";
import { expect } from "vitest";
import { drawnBoard } from "./board.ts";

/** A ring on the board, by its place among the step's marks, or else the start of a button's name. */
export type Pick = number | string;

export function coach(page: Page) {
  return page.getByRole("region", { name: "Lesson", exact: true });
}

/** Fails if a marked place is out of view or under something else. */
async function ringAt(page: Page, index: number) {
  await drawnBoard(page);
  const { x, y, width, height } = await page.locator(".lesson-ring").nth(index).boundingBox();
  const middle = { x: x + width / 2, y: y + height / 2 };
  const onTop = await page.evaluate(({ x, y }) => document.elementFromPoint(x, y)?.tagName, middle);
  expect(onTop, await coach(page).innerText()).toBe("CANVAS");
  return middle;
}

export async function pick(page: Page, what: Pick, by: "click" | "tap"): Promise<void> {
  if (typeof what === "string") {
    const name = new RegExp(`^${what}`);
    return page.locator(".hud").getByRole("button", { name }).first()[by]();
  }
  const { x, y } = await ringAt(page, what);
  return by === "tap" ? page.touchscreen.tap(x, y) : page.mouse.click(x, y);
}

/** Makes each step's picks, going by the coach's words and marks alone, and waits for the win. */
export async function follow(page: Page, steps: Pick[][], by: "click" | "tap"): Promise<void> {
  for (const [index, picks] of steps.entries()) {
    await coach(page)
      .getByText(`Step ${index + 1} of ${steps.length}`)
      .waitFor();
    for (const what of picks) await pick(page, what, by);
  }
  await page.getByRole("heading", { name: "You win" }).waitFor();
}
