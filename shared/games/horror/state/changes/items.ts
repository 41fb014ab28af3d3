import { must, without } from "../../../../util/collections.ts";
import { itemDeckName } from "../decks.ts";
import { someChanges } from "../events.ts";
import { squareKey } from "../geometry.ts";
import { shotsLeft } from "../inventory.ts";
import { addAp, addDraw, addItem, addWounds, changeItem, changeModel, removeItem } from "../updates.ts";

/** Guns and other items. */
export const ITEM_CHANGES = someChanges({
  shot: (table, { model, item, outcome, snapFire }) => {
    const gun = must(table.items[item], `item ${item}`);
    const spent = Number.isFinite(shotsLeft(table, gun)) ? (gun.spent ?? 0) + 1 : undefined;
    const fired = changeModel(table, model, {
      steadyIn: undefined,
      ...(snapFire && { snapFire: undefined }),
    });
    return changeItem(fired, item, { jammed: outcome === "jam", spent });
  },
  unjamTried: (table, { item, outcome }) =>
    outcome === "broken" ? removeItem(table, item) : changeItem(table, item, { jammed: outcome === "stuck" }),
  reloaded: (table, { item, ammunition }) => changeItem(removeItem(table, ammunition), item, { spent: 0 }),

  itemPlaced: (table, { item: id, kind, holder, at, spent }) =>
    addItem(table, { id, kind, jammed: false, holder, at, spent }),
  searched: (table, { model, at, item: id, kind, kept }) => {
    const found = addItem(table, { id, kind, jammed: false, ...(kept ? { holder: model } : { at }) });
    return {
      ...addDraw(found, itemDeckName(table, table.unsearched[squareKey(at)]), kind),
      unsearched: without(table.unsearched, squareKey(at)),
    };
  },
  pickedUp: (table, { model, item }) => changeItem(table, item, { holder: model, at: undefined }),
  dropped: (table, { item, at }) => changeItem(table, item, { holder: undefined, at }),
  passed: (table, { item, target }) => changeItem(table, item, { holder: target }),
  used: (table, { model, item, healed, gainedAp }) =>
    addAp(addWounds(removeItem(table, item), model, -healed), model, gainedAp),
});
