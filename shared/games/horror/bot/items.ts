import { minBy } from "../../../util/collections.ts";
import type { Action } from "../rules/survivor-actions.ts";
import { isUsedUp, itemDeck } from "../state/decks.ts";
import type { Square } from "../state/geometry.ts";
import type { Intent } from "../state/intents.ts";
import { checkLoad, itemCard, itemsOf } from "../state/inventory.ts";
import { survivorProfile } from "../state/models.ts";
import type { Item, Model, Table } from "../state/table.ts";
import type { Context } from "./context.ts";
import { distanceLeft, type Goal, type Task } from "./itinerary.ts";
import { hitChance } from "./odds.ts";

/** Item values are in AP: how far it pays to walk for something. */
const KEY_CARD_VALUE = 100;
const PER_HIT = 14;
const PER_MODIFIER = 3;
const PER_WOUND_HEALED = 3.5;
const SPARE_GUN = 0.08;

/** Searches and items further off than this are ignored. */
const MAX_TASK_DISTANCE = 9;
/** A gain below this is not worth the AP to pick up or pass the item. */
const MIN_GAIN = 2;

/** What a set of items is worth to a survivor. Only the best gun and the best blade count in full. */
function valueOfItems(table: Table, holder: Model, items: readonly Item[]): number {
  const { extraHealing } = survivorProfile(table, holder.id);
  let [bestGun, allGuns, blade, rest] = [0, 0, 0, 0];
  for (const { kind } of items) {
    const { gun, modifier = 0, heals = 0, ap = 0, slots = 0 } = itemCard(table, kind);
    const firepower = gun ? PER_HIT * hitChance(gun) * Math.sqrt(gun.wounds) + Math.min(gun.range, 6) / 2 : 0;
    bestGun = Math.max(bestGun, firepower);
    allGuns += firepower;
    blade = Math.max(blade, modifier * PER_MODIFIER);
    const healing = heals && PER_WOUND_HEALED * (heals + Math.min(heals + extraHealing, holder.wounds));
    rest += healing + ap + slots + (itemCard(table, kind).opensLocks ? KEY_CARD_VALUE : 0);
  }
  return bestGun + SPARE_GUN * (allGuns - bestGun) + blade + rest;
}

/** How to pick an item up, dropping another if need be, and what that gains. Undefined if nothing. */
export function upgradeWith(
  { table, me, items }: Context,
  item: Item,
): { gain: number; intents: Action[] } | undefined {
  const now = valueOfItems(table, me, items);
  let best: { gain: number; intents: Action[] } | undefined;
  for (const spare of [undefined, ...items]) {
    const kept = items.filter((each) => each !== spare);
    const gain = valueOfItems(table, me, [...kept, item]) - now;
    if (gain <= (best?.gain ?? 0)) continue;
    if (checkLoad(table, me.id, kept) || checkLoad(table, me.id, [...kept, item])) continue;
    const drops: Action[] = spare ? [{ type: "drop", model: me.id, item: spare.id }] : [];
    best = { gain, intents: [...drops, { type: "pickUp", model: me.id, item: item.id }] };
  }
  return best;
}

/** What the group gains if this survivor hands an item to a teammate, who must have room for it. */
function gainOfPass({ table, me, items }: Context, item: Item, teammate: Model): number {
  const theirs = itemsOf(table, teammate.id);
  const kept = items.filter((each) => each !== item);
  const lost = valueOfItems(table, me, items) - valueOfItems(table, me, kept);
  const gain =
    valueOfItems(table, teammate, [...theirs, item]) - valueOfItems(table, teammate, theirs) - lost;
  return gain > 0 && !checkLoad(table, me.id, kept) && !checkLoad(table, teammate.id, [...theirs, item])
    ? gain
    : 0;
}

/** The searches, better items and passes whose reward exceeds their detour from the way to the goal. */
export function itemTasks(context: Context, goal: Goal): Task[] {
  const { table, weights, graph, me, here, costs, leaders, teammates } = context;
  if (weights.searchDetour === 0) return [];
  const fromMe = graph.from(here);
  const isMine = (square: Square) => {
    const away = fromMe.to(graph.at(square));
    if (away > MAX_TASK_DISTANCE) return false;
    // People get first pick. What is out of reach this turn is left to any nearer bot too.
    const competitors = away < context.ap ? leaders : teammates;
    return competitors.every((teammate) => graph.from(teammate).to(graph.at(square)) >= away);
  };

  const tasks: Task[] = [];
  const search: Intent = { type: "search", model: me.id };
  for (const square of Object.values(table.unsearched)) {
    if (isUsedUp(table, itemDeck(table, square)) || !isMine(square)) continue;
    const reward = weights.searchDetour;
    tasks.push({ node: graph.at(square), intents: [search], apNeeded: costs.search, reward });
  }
  for (const item of Object.values(table.items)) {
    const upgrade =
      item.at && !itemCard(table, item.kind).opensLocks && isMine(item.at) && upgradeWith(context, item);
    if (!item.at || !upgrade || upgrade.gain < MIN_GAIN) continue;
    const reward = Math.min(upgrade.gain, 2 * weights.searchDetour);
    tasks.push({ node: graph.at(item.at), intents: upgrade.intents, apNeeded: costs.pickUp, reward });
  }
  return [...tasks, ...passTasks(context)].filter(
    ({ node, reward }) => fromMe.to(node) + distanceLeft(goal, node) - distanceLeft(goal, here) < reward,
  );
}

function passTasks(context: Context): Task[] {
  const { table, graph, me, here, items, teammates, costs } = context;
  if (context.isRival) return [];
  const fromMe = graph.from(here);
  return teammates.flatMap((teammate) => {
    const theirs = graph.at(teammate);
    const beside = minBy(
      theirs.links.filter((link) => graph.delayAt(link) === 0),
      ({ to }) => fromMe.to(to),
    );
    if (!beside || fromMe.to(beside.to) >= context.ap) return [];
    return items.flatMap((item): Task[] => {
      const reward = itemCard(table, item.kind).opensLocks ? 0 : gainOfPass(context, item, teammate);
      const pass: Intent = { type: "pass", model: me.id, item: item.id, target: teammate.id };
      return reward < MIN_GAIN ? [] : [{ node: beside.to, intents: [pass], apNeeded: costs.pass, reward }];
    });
  });
}
