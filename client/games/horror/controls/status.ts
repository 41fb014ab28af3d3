import { lastRoundOf } from "../../../../shared/games/horror/rules/survivors/fallen.ts";
import { apOf } from "../../../../shared/games/horror/state/ap.ts";
import { gunOf, itemName, itemsOf, shotsLeft } from "../../../../shared/games/horror/state/inventory.ts";
import { cardOf } from "../../../../shared/games/horror/state/plan.ts";
import type { Item, Model, Table, Tile } from "../../../../shared/games/horror/state/table.ts";

/** Rule 51: "4/6". Undefined for anything but a gun that can run dry. */
export function shotsOf(table: Table, item: Item): string | undefined {
  const shots = gunOf(table, item)?.shots;
  return shots === undefined ? undefined : `${shotsLeft(table, item)}/${shots}`;
}

/** Rule 51: "Handgun 4/6", for each of a survivor's guns that can run dry. */
export function loadsOf(table: Table, holder: string): string[] {
  return itemsOf(table, holder).flatMap((item) => {
    const shots = shotsOf(table, item);
    return shots ? `${itemName(table, item.id)} ${item.jammed ? "jammed" : shots}` : [];
  });
}

/** Rule 53. */
export function downLine(table: Table, model: Model): string | undefined {
  const last = lastRoundOf(table, model);
  if (last === undefined) return undefined;
  return last === table.round ? "Down: dies as this round ends" : `Down: dies as round ${last} ends`;
}

/** Rule 46: where a survivor stands in the phase. */
export function readinessOf(table: Table, id: string): string | undefined {
  const activity = table.phase[id];
  if (!activity) return undefined;
  if (table.drawn?.model === id) return "Laying a tile";
  return activity.isDone ? "Done" : `${apOf(table, id)} AP`;
}

/** Rule 55: a room's own rule, until the first one in has set it off or the lights that it tells of have gone out. */
export function roomRuleOf({ content, tiles, entered, litRooms }: Table, tile: Tile): string | undefined {
  if (tile.isCollapsed) return undefined;
  const { text, deck, whenEntered, whenLaid } = cardOf(content, tile.card);
  const room = tiles.indexOf(tile);
  if (room < 0 || deck) return text;
  const isAboutLights = whenLaid?.every((effect) => effect.type === "lights" && effect.on);
  const isSpent = whenEntered ? entered.includes(room) : isAboutLights && !litRooms.includes(room);
  return isSpent ? undefined : text;
}
