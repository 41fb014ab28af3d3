import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectAccessible, expectUsable } from "./accessible.ts";
import { describeInBrowser, LAPTOP, PHONE } from "./harness.ts";
import { rawInput } from "./raw-input.ts";
import { openSection, paint, pointOnTile } from "./workshop-driver.ts";

const TABLET = { ...PHONE, viewport: { width: 820, height: 1180 } };
const CUT_OFF = "Part of the floor is cut off from the rest.";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const said = (page: Page) => page.locator(".announcer p").last().textContent();

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

async function middleOf(page: Page, name: string) {
  const { x, y, width, height } = await button(page, name).boundingBox();
  return [x + width / 2, y + height / 2] as const;
}

async function dragFinger(page: Page, ...ends: (readonly [number, number])[]): Promise<void> {
  const [from, to] = ends.map(([x, y]) => ({ x, y }));
  await (await rawInput(page, "touch")).drag(from, to);
}

describeInBrowser("the tile painter and the map", (site) => {
  async function newTile(device): Promise<Page> {
    const page = await site.newVisitor(device);
    await page.goto("/workshop?copy=starter");
    await openSection(page, "Tiles");
    await button(page, "New tile").click();
    await page.getByRole("dialog").getByRole("textbox").fill("Cellar");
    await press(page, "Enter");
    await page.getByRole("heading", { name: "Cellar" }).waitFor();
    return page;
  }

  test("a tile is painted and laid by mouse and by keyboard", async () => {
    const page = await newTile(LAPTOP);
    await paint(page, "Wall", [-0.5, 1.5], [1.5, 1.5]);
    await paint(page, "Wall", [1.5, -0.5], [1.5, 1.5]);
    await page.getByRole("main").getByText(CUT_OFF).waitFor();
    expect(await page.locator(".easel-fault").count()).toBe(4);
    await expectAccessible(page);

    await press(page, "Control+z");
    await page.getByRole("application", { name: "Tile" }).focus();
    await press(page, "ArrowUp", "ArrowUp", "ArrowLeft");
    expect(await said(page)).toBe("East edge of column 2, row 2: No wall.");
    await press(page, "Shift+ArrowUp");
    expect(await said(page)).toBe("East edge of column 2, row 1: Wall.");
    await page.getByRole("main").getByText(CUT_OFF).waitFor();
    await press(page, "Enter");
    expect(await said(page)).toBe("East edge of column 2, row 1: No wall.");

    await button(page, "Put on the map").click();
    await button(page, "Show the map").click();
    await expect
      .poll(() => button(page, "Cellar, column 1, row 0").and(page.locator(":focus")).count())
      .toBe(1);
    await press(page, "Shift+ArrowDown");
    await page.getByRole("main").getByText("No doors lead from the first tile to this one.").waitFor();
    await expectAccessible(page);

    await page.mouse.move(...(await middleOf(page, "Cellar, column 1, row 1")));
    await page.mouse.down();
    await page.mouse.move(...(await middleOf(page, "Add a tile at column -1, row 0")));
    await page.mouse.up();
    expect(await said(page)).toMatch(
      /^Cellar is at column -1, row 0\. North: Walled up\. East: Doors join\./,
    );
    await press(page, "Delete", "Enter");
    await page.getByRole("dialog").getByRole("button", { name: "Gym" }).click();
    await expect
      .poll(() => button(page, "Gym, column -1, row 0").and(page.locator(":focus")).count())
      .toBe(1);
    await button(page, "No faults").waitFor();
  });

  test("on a tablet a finger paints, moves tiles, and fills the draw", async () => {
    const page = await newTile(TABLET);
    await dragFinger(page, await pointOnTile(page, [-0.3, 0.7]), await pointOnTile(page, [4.3, 0.4]));
    await expect.poll(() => page.locator(".easel-fault").count()).toBe(5);
    await page.touchscreen.tap(...(await pointOnTile(page, [2.1, 0.75])));
    await expect.poll(() => page.locator(".easel-fault").count()).toBe(0);
    await expectUsable(page);

    await button(page, "Add to the draw").tap();
    await openSection(page, "Map");
    await dragFinger(
      page,
      await middleOf(page, "Exit, column 1, row -1"),
      await middleOf(page, "Add a tile at column 1, row 0"),
    );
    await button(page, "Exit, column 1, row 0").waitFor();
    await button(page, "Move").tap();
    await button(page, "Move to column -1, row 0").tap();
    await button(page, "Exit, column -1, row 0").waitFor();

    await button(page, "Add a landmark").tap();
    await expectUsable(page);
    await page.getByRole("dialog").getByRole("button", { name: "Gym" }).tap();
    await page.getByRole("combobox", { name: "Gym" }).selectOption("Late");
    await button(page, "Remove Cellar").waitFor();
    await button(page, "No faults").waitFor();
    await expectUsable(page);
  });
});
