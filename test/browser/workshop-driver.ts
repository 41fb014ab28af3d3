import type { Page } from "playwright-core";

export async function openSection(page: Page, title: string): Promise<void> {
  await page.getByRole("navigation", { name: "Sections" }).getByRole("button", { name: title }).click();
}

/** Where a point of the tile in the painter is on the page. A square's middle is at whole numbers, from 0 to 4. */
export async function pointOnTile(page: Page, [x, y]: readonly [number, number]) {
  const tile = page.getByRole("application", { name: "Tile" });
  await tile.scrollIntoViewIfNeeded();
  const box = await tile.boundingBox();
  // The picture is 5.8 squares across, with its margin.
  const [across, down] = [(x + 0.9) / 5.8, (y + 0.9) / 5.8];
  return [box.x + box.width * across, box.y + box.height * down] as const;
}

/** One stroke of the mouse through those points. */
export async function paint(
  page: Page,
  tool: string,
  ...points: (readonly [number, number])[]
): Promise<void> {
  await page.getByRole("group", { name: "Tools" }).getByRole("radio", { name: tool, exact: true }).check();
  for (const [index, point] of points.entries()) {
    await page.mouse.move(...(await pointOnTile(page, point)));
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}
