import type { Page } from "playwright-core";
import type { Point } from "../../client/board/space.ts";
import { middleOf } from "../../client/board/space.ts";
import { areaOfCell, middleOfEdge } from "../../client/horror/places.ts";
import { must } from "../../shared/collections.ts";
import { edgeOf, neighbour } from "../../shared/horror/geometry.ts";
import type { Intent } from "../../shared/horror/intents.ts";
import { itemName, itemsOf } from "../../shared/horror/inventory.ts";
import { modelOf, nameOf } from "../../shared/horror/models.ts";
import { legalTurns } from "../../shared/horror/rules/tiles.ts";
import type { Table } from "../../shared/horror/table.ts";

/** A point nearer than this many pixels to the edge of the board is dragged into view first. */
const MARGIN = 10;

/** Where a point of the board is on the page, once the camera is at rest. It is dragged into view if need be. */
export async function onScreen(page: Page, point: Point): Promise<Point> {
  const view = await page.waitForFunction(() => {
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
  });
  const { left, top, width, height, x, y, scale } = must(await view.jsonValue(), "view");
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

/** Does with the mouse what a player would do to bring an intent about. */
export async function perform(page: Page, table: Table, intent: Intent): Promise<void> {
  const model = modelOf(table, intent.model);
  const press = (label: string) => page.locator(".dock button", { hasText: label }).first().click();
  const openItem = async (id: string) => {
    const row = page
      .locator(".inventory li")
      .nth(itemsOf(table, model.id).findIndex((item) => item.id === id));
    if ((await row.locator(".item").getAttribute("aria-expanded")) === "false")
      await row.locator(".item").click();
    return row;
  };
  const pressOnItem = async (id: string, label: string) =>
    (await openItem(id)).locator(".item-actions button", { hasText: label }).click();

  switch (intent.type) {
    case "step":
      return clickBoard(page, neighbour(model, intent.way));
    case "turn":
      await clickBoard(page, model);
      return clickBoard(page, neighbour(model, intent.facing));
    case "door":
      if (intent.action === "close") return press("Close door");
      if (intent.action === "block") return press("Block door");
      return clickBoard(page, middleOfEdge(edgeOf(model, intent.side)));
    case "layTile": {
      const drawn = must(table.drawn, "drawn tile");
      const clicks = legalTurns(table, drawn).indexOf(intent.turns);
      for (let click = 0; click < clicks; click++) await clickBoard(page, middleOf(areaOfCell(drawn.cell)));
      return press("Lay tile");
    }
    case "shoot":
      await openItem(intent.item);
      return clickBoard(page, modelOf(table, intent.target));
    case "attack":
      return press(`Attack ${nameOf(table, intent.target)}`);
    case "search":
      return press("Search");
    case "pickUp":
      return press(`Pick up ${itemName(table, intent.item)}`);
    case "unjam":
      return pressOnItem(intent.item, "Unjam");
    case "snapFire":
      return pressOnItem(intent.item, "Snap Fire");
    case "use":
      return pressOnItem(intent.item, "Use");
    case "drop":
      return pressOnItem(intent.item, "Drop");
    case "pass":
      return pressOnItem(intent.item, `Pass to ${nameOf(table, intent.target)}`);
    case "endTurn":
      return press("End turn");
    case "takeOver":
      return press(`Take over ${nameOf(table, model.id)}`);
  }
}
