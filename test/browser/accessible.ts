import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";
import { expect } from "vitest";

/** Fails on anything that axe-core rates serious or critical, and says where it is. */
export async function expectAccessible(page: Page): Promise<void> {
  // A colour that is still fading in would be judged as too faint.
  await page.evaluate(() => {
    for (const each of document.getAnimations()) {
      if (each.effect.getComputedTiming().endTime !== Number.POSITIVE_INFINITY) each.finish();
    }
  });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(
    grave.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    ),
  ).toEqual([]);
}

const TARGET_PX = 44;

/** Controls that a finger could miss. As in WCAG, words in a sentence are let off. */
function smallTargets(page: Page): Promise<string[]> {
  return page.evaluate((least) => {
    const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document;
    return [...scope.querySelectorAll("a[href], button, input, select, textarea, summary")].flatMap(
      (control) => {
        const inSentence =
          control.matches("a:not(.button), .link") &&
          control.parentElement.textContent.trim() !== control.textContent.trim();
        if (inSentence || control.matches(".term") || !control.checkVisibility({ visibilityProperty: true }))
          return [];
        const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
        const name = `${control.localName}.${control.className} "${control.ariaLabel ?? control.textContent}"`;
        return Math.round(Math.min(width, height)) < least ? [`${name} is ${width} by ${height}`] : [];
      },
    );
  }, TARGET_PX);
}

/** Passes axe-core, and fits the screen's width and a finger. */
export async function expectUsable(page: Page): Promise<void> {
  await expectAccessible(page);
  expect.soft(await smallTargets(page), page.url()).toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), page.url())
    .toBe(page.viewportSize().width);
}
