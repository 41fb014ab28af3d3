import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { DOUBLE_CLICK_MS } from "../../client/ui/input/input-guard.ts";

const lastTaps = new WeakMap<Page, number>();
const pacedPrototypes = new WeakSet<object>();

/**
 * The page drops the second half of a double click, and Playwright presses faster than any hand. So that
 * each `click` and `tap` of a test is a gesture of its own, the mouse leaves the spot before it clicks, which
 * takes no time, and a finger waits. `dblclick`, and `mouse.down` with `mouse.up`, are left as they are.
 */
export function spaceOutClicks(page: Page): Page {
  wrap(page.mouse, "click", (_, click) => separateClick(page, click));
  wrap(page.touchscreen, "tap", (_, tap) => separateTap(page, tap));
  const locators = Object.getPrototypeOf(page.locator("html"));
  if (!pacedPrototypes.has(locators)) {
    pacedPrototypes.add(locators);
    for (const method of ["click", "check", "uncheck"])
      wrap(locators, method, (locator, click) => separateClick(locator.page(), click));
    wrap(locators, "tap", (locator, tap) => separateTap(locator.page(), tap));
  }
  return page;
}

async function separateClick(page: Page, click: () => Promise<void>): Promise<void> {
  await page.mouse.move(0, 0);
  await click();
}

async function separateTap(page: Page, tap: () => Promise<void>): Promise<void> {
  await sleep(Math.max(0, (lastTaps.get(page) ?? -Infinity) + DOUBLE_CLICK_MS + 1 - performance.now()));
  await tap();
  lastTaps.set(page, performance.now());
}

function wrap(owner, method: string, around): void {
  const original = owner[method];
  owner[method] = function (...parameters) {
    return around(this, () => original.apply(this, parameters));
  };
}
