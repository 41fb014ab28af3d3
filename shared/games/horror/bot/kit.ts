import { checkLoad, itemsOf } from "../inventory.ts";
import { survivorProfile } from "../models.ts";
import type { Action } from "../rules/referee.ts";
import type { Item, Model, Table } from "../table.ts";
import { hitChance } from "./chances.ts";
import type { Outlook } from "./outlook.ts";

/** Worth here is in AP: how far it pays to walk for something. */
const KEY_CARD = 100;
const PER_HIT = 14;
const PER_MODIFIER = 3;
const PER_WOUND_HEALED = 3.5;
const SPARE_GUN = 0.08;

/** What a set of items is worth to a survivor. Only the best gun and the best blade count in full. */
function worthOf(table: Table, holder: Model, items: readonly Item[]): number {
  const { extraHealing } = survivorProfile(table, holder.id);
  let [bestGun, allGuns, blade, rest] = [0, 0, 0, 0];
  for (const { kind } of items) {
    const { gun, modifier = 0, heals = 0, ap = 0, slots = 0 } = table.content.items[kind];
    const firepower = gun ? PER_HIT * hitChance(gun) * Math.sqrt(gun.wounds) + Math.min(gun.range, 6) / 2 : 0;
    bestGun = Math.max(bestGun, firepower);
    allGuns += firepower;
    blade = Math.max(blade, modifier * PER_MODIFIER);
    const healing = heals && PER_WOUND_HEALED * (heals + Math.min(heals + extraHealing, holder.wounds));
    rest += healing + ap + slots + (kind === "keyCard" ? KEY_CARD : 0);
  }
  return bestGun + SPARE_GUN * (allGuns - bestGun) + blade + rest;
}

/** How to pick an item up, dropping another if need be, and what that gains. Undefined if nothing. */
export function upgradeWith(
  { table, me, kit }: Outlook,
  item: Item,
): { gain: number; intents: Action[] } | undefined {
  const now = worthOf(table, me, kit);
  let best: { gain: number; intents: Action[] } | undefined;
  for (const spare of [undefined, ...kit]) {
    const kept = kit.filter((each) => each !== spare);
    const gain = worthOf(table, me, [...kept, item]) - now;
    if (
      gain <= (best?.gain ?? 0) ||
      checkLoad(table, me.id, kept) ||
      checkLoad(table, me.id, [...kept, item])
    )
      continue;
    const drops: Action[] = spare ? [{ type: "drop", model: me.id, item: spare.id }] : [];
    best = { gain, intents: [...drops, { type: "pickUp", model: me.id, item: item.id }] };
  }
  return best;
}

/** What the group gains if this survivor hands an item to a teammate, who must have room for it. */
export function gainOfGift({ table, me, kit }: Outlook, item: Item, mate: Model): number {
  const theirs = itemsOf(table, mate.id);
  const kept = kit.filter((each) => each !== item);
  const lost = worthOf(table, me, kit) - worthOf(table, me, kept);
  const gain = worthOf(table, mate, [...theirs, item]) - worthOf(table, mate, theirs) - lost;
  return gain > 0 && !checkLoad(table, me.id, kept) && !checkLoad(table, mate.id, [...theirs, item])
    ? gain
    : 0;
}
