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
