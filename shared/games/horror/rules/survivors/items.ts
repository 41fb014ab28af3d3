import { forbid, type Refusal } from "../../../../engine/refusal.ts";
import { getOwn, must } from "../../../../util/collections.ts";
import { roomForAp } from "../../state/ap.ts";
import { isUsedUp, itemDeck, topCard } from "../../state/decks.ts";
import { sameSquare, squareKey, squareOf } from "../../state/geometry.ts";
import { nameOf } from "../../state/ids.ts";
import {
  checkLoad,
  checkRoomFor,
  healingOf,
  heldItem,
  itemCard,
  itemsOf,
  itemThat,
  nextItemId,
} from "../../state/inventory.ts";
import { isBystander, isMonster, touch } from "../../state/models.ts";
import type { Model, Table } from "../../state/table.ts";
import type { ActionRule, HorrorPlay } from "../../types.ts";
import { loseSnapFire } from "../world/harm.ts";

function notHeld(table: Table, model: Model): Refusal {
  return forbid(33, `${nameOf(table, model.id)} does not have that item`);
}

/** Giving up a Backpack gives up its slots. */
function checkPartWith(table: Table, model: Model, item: string): Refusal | undefined {
  const held = heldItem(table, model.id, item);
  if (!held) return notHeld(table, model);
  // One who starts with too much must be able to put some down.
  if (!itemCard(table, held.kind).slots) return undefined;
  const kept = itemsOf(table, model.id).filter(({ id }) => id !== item);
  return checkLoad(table, model.id, kept);
}

/** Rule 57: whoever takes a load in both hands loses Snap Fire. */
function fillHands(play: HorrorPlay, { id }: Pick<Model, "id">): void {
  if (itemThat(play.table, id, "takesBothHands")) loseSnapFire(play, id);
}

export const search: ActionRule<"search"> = {
  rule: 33,
  cost: (costs) => costs.search,
  check(table, model) {
    const mark = table.unsearched[squareKey(model)];
    if (!mark) return forbid(33, "There is nothing to search on this square");
    return isUsedUp(table, itemDeck(table, mark)) ? forbid(33, "The item deck is empty") : undefined;
  },
  resolve(play, model, _, ap) {
    const kind = topCard(
      play.table,
      itemDeck(play.table, play.table.unsearched[squareKey(model)]),
      play.dice,
    );
    const item = nextItemId(play.table, kind);
    const kept = !checkRoomFor(play.table, model.id, { kind });
    play.emit({ type: "searched", model: model.id, at: squareOf(model), item, kind, kept, ap });
    fillHands(play, model);
  },
};

export const pickUp: ActionRule<"pickUp"> = {
  rule: 33,
  cost: (costs) => costs.pickUp,
  check(table, model, intent) {
    const item = getOwn(table.items, intent.item);
    if (!item?.at || !sameSquare(item.at, model)) return forbid(33, "That item does not lie on this square");
    return checkRoomFor(table, model.id, item);
  },
  resolve(play, model, { item }, ap) {
    play.emit({ type: "pickedUp", model: model.id, item, ap });
    fillHands(play, model);
  },
};

export const drop: ActionRule<"drop"> = {
  rule: 33,
  whenDown: true,
  cost: () => 0,
  check: (table, model, { item }) => checkPartWith(table, model, item),
  resolve(play, model, { item }) {
    play.emit({ type: "dropped", model: model.id, item, at: squareOf(model) });
    if (model.snapFire === item) loseSnapFire(play, model.id);
  },
};

export const pass: ActionRule<"pass"> = {
  rule: 31,
  whenDown: true,
  cost: (costs) => costs.pass,
  check(table, model, intent) {
    const item = heldItem(table, model.id, intent.item);
    const receiver = getOwn(table.models, intent.target);
    if (!item) return notHeld(table, model);
    if (!receiver || isMonster(receiver)) return forbid(31, "Only another survivor can be passed an item");
    if (isBystander(table, receiver.id)) return forbid(57, `${nameOf(table, receiver.id)} carries nothing`);
    if (!touch(table, model, receiver)) return forbid(32, "Passing needs squares that touch");
    return checkPartWith(table, model, item.id) ?? checkRoomFor(table, receiver.id, item);
  },
  resolve(play, model, { item, target }, ap) {
    play.emit({ type: "passed", model: model.id, item, target, ap });
    fillHands(play, { id: target });
    if (model.snapFire === item) loseSnapFire(play, model.id);
  },
};

export const use: ActionRule<"use"> = {
  rule: 33,
  inHandToHand: true,
  cost: (costs) => costs.use,
  check(table, model, intent) {
    const item = heldItem(table, model.id, intent.item);
    if (!item) return notHeld(table, model);
    const card = itemCard(table, item.kind);
    if (!card.heals && !card.ap) return forbid(33, `The ${card.name.toLowerCase()} is not used up like that`);
    if (!card.heals && roomForAp(table, model.id) === 0)
      return forbid(57, `${nameOf(table, model.id)} has as many AP as anyone can`);
    return card.heals && model.wounds === 0
      ? forbid(33, `${nameOf(table, model.id)} is not wounded`)
      : undefined;
  },
  resolve(play, model, { item }, ap) {
    const held = must(play.table.items[item], `item ${item}`);
    const card = itemCard(play.table, held.kind);
    const healed = Math.min(healingOf(play.table, held), model.wounds);
    const gainedAp = Math.min(card.ap ?? 0, roomForAp(play.table, model.id) + ap);
    play.emit({ type: "used", model: model.id, item, healed, gainedAp, ap });
    if (model.snapFire === item) loseSnapFire(play, model.id);
  },
};
