import { minBy } from "../../../util/collections.ts";
import type { Action } from "../rules/actions.ts";
import type { Square } from "../state/geometry.ts";
import type { Intent } from "../state/intents.ts";
import { checkLoad, itemsOf } from "../state/inventory.ts";
import { survivorProfile } from "../state/models.ts";
import type { Item, Model, Table } from "../state/table.ts";
import type { Outlook } from "./context.ts";
import { type Deed, type Goal, wayLeft } from "./itinerary.ts";
import { hitChance } from "./odds.ts";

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

/** Nothing further off than this is worth a thought. */
const REACH = 9;
/** A gain in AP below this does not pay for the handling. */
const TRIFLE = 2;

/** What is worth a detour on the way to the goal: searches, better items, and gifts. */
export function errandsOf(outlook: Outlook, goal: Goal): Deed[] {
  const { table, temper, floor, me, here, costs, leaders, mates } = outlook;
  if (temper.greed === 0) return [];
  const fromMe = floor.from(here);
  const isMine = (square: Square) => {
    const away = fromMe.to(floor.at(square));
    if (away > REACH) return false;
    // People get first pick. What is out of reach this turn is left to any nearer bot too.
    const rivals = away < outlook.ap ? leaders : mates;
    return rivals.every((mate) => floor.from(mate).to(floor.at(square)) >= away);
  };

  const errands: Deed[] = [];
  const search: Intent = { type: "search", model: me.id };
  for (const square of table.deckLeft > 0 ? Object.values(table.unsearched) : []) {
    if (isMine(square))
      errands.push({ spot: floor.at(square), intents: [search], needs: costs.search, prize: temper.greed });
  }
  for (const item of Object.values(table.items)) {
    const upgrade = item.at && item.kind !== "keyCard" && isMine(item.at) && upgradeWith(outlook, item);
    if (!item.at || !upgrade || upgrade.gain < TRIFLE) continue;
    const prize = Math.min(upgrade.gain, 2 * temper.greed);
    errands.push({ spot: floor.at(item.at), intents: upgrade.intents, needs: costs.pickUp, prize });
  }
  return [...errands, ...giftsOf(outlook)].filter(
    ({ spot, prize }) => fromMe.to(spot) + wayLeft(goal, spot) - wayLeft(goal, here) < prize,
  );
}

function giftsOf(outlook: Outlook): Deed[] {
  const { floor, me, here, kit, mates, costs } = outlook;
  if (outlook.isRival) return [];
  const fromMe = floor.from(here);
  return mates.flatMap((mate) => {
    const theirs = floor.at(mate);
    const beside = minBy(
      theirs.links.filter((link) => floor.delayAt(link) === 0),
      ({ to }) => fromMe.to(to),
    );
    if (!beside || fromMe.to(beside.to) >= outlook.ap) return [];
    return kit.flatMap((item): Deed[] => {
      const prize = item.kind === "keyCard" ? 0 : gainOfGift(outlook, item, mate);
      const pass: Intent = { type: "pass", model: me.id, item: item.id, target: mate.id };
      return prize < TRIFLE ? [] : [{ spot: beside.to, intents: [pass], needs: costs.pass, prize }];
    });
  });
}
