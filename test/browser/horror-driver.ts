import { isDeepStrictEqual } from "node:util";
import type { Page } from "playwright-core";
import { centreOf } from "../../client/board/geometry.ts";
import { cellBounds, edgeCentre } from "../../client/games/horror/layout.ts";
import { legalTurns } from "../../shared/games/horror/rules/board/laying.ts";
import { hordeChoices } from "../../shared/games/horror/rules/horde/horde-seat.ts";
import { edgeOf, neighbour } from "../../shared/games/horror/state/geometry.ts";
import { nameOf } from "../../shared/games/horror/state/ids.ts";
import type { HordeIntent, Intent } from "../../shared/games/horror/state/intents.ts";
import { itemName, itemsOf } from "../../shared/games/horror/state/inventory.ts";
import { modelOf } from "../../shared/games/horror/state/models.ts";
import type { Table } from "../../shared/games/horror/state/table.ts";
import { must } from "../../shared/util/collections.ts";
import { clickBoard } from "./board.ts";

/** Makes one of the Horde's choices on the board, or leaves them all to it. */
export async function command(page: Page, table: Table, intent: HordeIntent): Promise<void> {
  if (intent.type === "playRest") return page.getByRole("button", { name: "Play the rest for me" }).click();
  const choice = hordeChoices(table).find((each) => isDeepStrictEqual(each.intent, intent));
  return clickBoard(page, must(choice, "choice").square);
}

/** Plays an intent with the mouse. */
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
      return clickBoard(page, edgeCentre(edgeOf(model, intent.side)));
    case "layTile": {
      const drawn = must(table.drawn, "drawn tile");
      const clicks = legalTurns(table, drawn).indexOf(intent.turns);
      for (let click = 0; click < clicks; click++) await clickBoard(page, centreOf(cellBounds(drawn.cell)));
      return press("Lay tile");
    }
    case "shoot": {
      const prefer = (await openItem(intent.item)).getByRole("button", { name: "Prefer this gun" });
      if (await prefer.isVisible()) await prefer.click();
      return clickBoard(page, modelOf(table, intent.target));
    }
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
      return press(table.content.rules.actTogether ? "Done" : "End turn");
    case "takeOver":
      return press(`Take over ${nameOf(table, model.id)}`);
  }
}
