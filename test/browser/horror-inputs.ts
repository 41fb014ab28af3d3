import type { Page } from "playwright-core";
import { placeOf } from "../../client/games/horror/controls/labels.ts";
import { edgeCentre } from "../../client/games/horror/layout.ts";
import { COMPASS } from "../../shared/games/horror/log/words.ts";
import { legalTurns } from "../../shared/games/horror/rules/board/laying.ts";
import { edgeOf, neighbour, type Square } from "../../shared/games/horror/state/geometry.ts";
import { nameOf } from "../../shared/games/horror/state/ids.ts";
import type { Intent } from "../../shared/games/horror/state/intents.ts";
import { modelOf } from "../../shared/games/horror/state/models.ts";
import type { Table } from "../../shared/games/horror/state/table.ts";
import { must } from "../../shared/util/collections.ts";
import { onScreen } from "./board.ts";

/* Three ways to bring an intent about without a mouse. */

function turningsTo(table: Table, turns: number): number {
  return legalTurns(table, must(table.drawn, "drawn tile")).indexOf(turns);
}

export async function byTouch(page: Page, table: Table, intent: Intent): Promise<void> {
  const model = modelOf(table, intent.model);
  const press = (name: string | RegExp) => page.locator(".dock").getByRole("button", { name }).tap();
  const tapTwice = async (point: Square) => {
    const { x, y } = await onScreen(page, point);
    await page.touchscreen.tap(x, y);
    await page.getByText("Tap again to do it").waitFor();
    await page.touchscreen.tap(x, y);
  };
  switch (intent.type) {
    case "step":
      return tapTwice(neighbour(model, intent.way));
    case "turn":
      await press(/^Turn/);
      return tapTwice(neighbour(model, intent.facing));
    case "door":
      return tapTwice(edgeCentre(edgeOf(model, intent.side)));
    case "layTile":
      for (let left = turningsTo(table, intent.turns); left > 0; left--) await press("Turn tile");
      return press("Lay tile");
    case "shoot":
    case "attack":
      return tapTwice(modelOf(table, intent.target));
    default:
      // Two quick taps in one place would be a double tap, which ends only one turn.
      await page.locator(".dock-portrait").tap();
      return press("End turn");
  }
}

export async function byKeyboard(page: Page, table: Table, intent: Intent): Promise<void> {
  const model = modelOf(table, intent.model);
  const press = async (key: string, times = 1) => {
    for (let left = times; left > 0; left--) await page.keyboard.press(key);
  };
  const enter = async ({ x, y }: Square) => {
    await press("b");
    await press(x > model.x ? "ArrowRight" : "ArrowLeft", Math.abs(x - model.x));
    await press(y > model.y ? "ArrowDown" : "ArrowUp", Math.abs(y - model.y));
    await press("Enter");
  };
  switch (intent.type) {
    case "step":
      return enter(neighbour(model, intent.way));
    case "turn":
      await press("r");
      return enter(neighbour(model, intent.facing));
    case "door":
      return press("d");
    case "layTile":
      await press("r", turningsTo(table, intent.turns));
      return press("l");
    case "shoot":
    case "attack":
      return enter(modelOf(table, intent.target));
    default:
      return press("e");
  }
}

export async function byText(page: Page, table: Table, intent: Intent): Promise<void> {
  const model = modelOf(table, intent.model);
  const press = (list: string, name: string) =>
    page.getByRole("list", { name: list, exact: true }).getByRole("button", { name }).press("Enter");
  switch (intent.type) {
    case "step":
      return press("Walk", placeOf(table, neighbour(model, intent.way)));
    case "turn":
      return press("Turn", `Face ${COMPASS[intent.facing]} 1 AP`);
    case "door":
      return press("On this square", `${intent.action} door`);
    case "layTile":
      return press("Lay the tile", `turned ${intent.turns * 90}°`);
    case "shoot":
    case "attack":
      return press("Fight", `${intent.type} ${nameOf(table, intent.target)}`);
    default:
      return page.getByRole("button", { name: "End turn" }).press("Enter");
  }
}
