import type { Page } from "playwright-core";

export async function openSection(page: Page, title: string): Promise<void> {
  await page.getByRole("navigation", { name: "Sections" }).getByRole("button", { name: title }).click();
}
