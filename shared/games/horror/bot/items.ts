import { minBy } from "../../../util/collections.ts";
import type { Action } from "../rules/survivor-actions.ts";
import { isUsedUp, itemDeck } from "../state/decks.ts";
import type { Square } from "../state/geometry.ts";
import type { Intent } from "../state/intents.ts";
import { checkLoad, itemCard, itemsOf, shotsLeft } from "../state/inventory.ts";
import { isBystander, isDown, survivorProfile } from "../state/models.ts";
import type { Item, Model, Table } from "../state/table.ts";
import type { Context } from "./context.ts";
import { stockOf } from "./guns.ts";
import type { Task } from "./itinerary.ts";
import { nearby, nearbyItems } from "./nearby.ts";
import { isNeeded } from "./needs.ts";
import { hitChance } from "./odds.ts";

/** Item values are in AP: how far it pays to walk for something. */
const NEEDED_ITEM_VALUE = 100;
const PER_HIT = 14;
const PER_WOUND_HEALED = 3.5;
const SPARE_GUN = 0.08;
/** Multiplies the square root of the hits that a survivor's ammunition is good for. */
const FIREPOWER_VALUE = 7;
const EMPTY_GUN_VALUE = 2;
/** With no more shots than this, it goes this much further for a search. */
const LOW_STOCK = 2;
const LOW_STOCK_FACTOR = 1.4;

/** Searches and items further off than this are ignored. */
const MAX_TASK_DISTANCE = 9;
/** A gain below this is not worth the AP to pick up or pass the item. */
const MIN_GAIN = 2;

/** Of guns that never run dry, only the best counts in full. Shots count less the more there are, so they are shared. */
function valueOfGuns(table: Table, items: readonly Item[]): number {
  let [best, all, hits, refill, refills] = [0, 0, 0, 0, 0];
  for (const item of items) {
    const { gun, reloads } = itemCard(table, item.kind);
    if (reloads) refills++;
    if (!gun) continue;
    if (gun.shots) {
      const perShot = hitChance(gun) * Math.sqrt(gun.wounds);
      hits += perShot * shotsLeft(table, item);
      refill = Math.max(refill, perShot * gun.shots);
    } else {
      const firepower = PER_HIT * hitChance(gun) * Math.sqrt(gun.wounds) + Math.min(gun.range, 6) / 2;
      best = Math.max(best, firepower);
      all += firepower;
    }
  }
  const limited = refill && EMPTY_GUN_VALUE + FIREPOWER_VALUE * Math.sqrt(hits + refills * refill);
  return best + SPARE_GUN * (all - best) + limited;
}

/** What a set of items is worth to a survivor. Only the best blade counts. */
function valueOfItems({ table, weights }: Context, holder: Model, items: readonly Item[]): number {
  const { extraHealing } = survivorProfile(table, holder.id);
  let [blade, rest] = [0, 0];
  for (const { kind } of items) {
    const { modifier = 0, wounds = 1, heals = 0, ap = 0, slots = 0 } = itemCard(table, kind);
    blade = Math.max(blade, modifier * weights.bladeDetour + wounds - 1);
    const healing = heals && PER_WOUND_HEALED * (heals + Math.min(heals + extraHealing, holder.wounds));
    rest += healing + ap + slots + (isNeeded(table, kind) ? NEEDED_ITEM_VALUE : 0);
  }
  return (weights.shoots === "never" ? 0 : valueOfGuns(table, items)) + blade + rest;
}

/** How a survivor picks an item up, dropping another if need be, and what that gains. Undefined if nothing. */
export function upgradeWith(
  context: Context,
  item: Item,
  taker = context.me,
): { gain: number; intents: Action[] } | undefined {
  const { table } = context;
  const model = taker.id;
  const items = itemsOf(table, model);
  const now = valueOfItems(context, taker, items);
  let best: { gain: number; intents: Action[] } | undefined;
  for (const spare of [undefined, ...items]) {
    if (spare && isNeeded(table, spare.kind)) continue;
    const kept = items.filter((each) => each !== spare);
    const gain = valueOfItems(context, taker, [...kept, item]) - now;
    if (gain <= (best?.gain ?? 0)) continue;
    if (checkLoad(table, model, kept) || checkLoad(table, model, [...kept, item])) continue;
    const drops: Action[] = spare ? [{ type: "drop", model, item: spare.id }] : [];
    best = { gain, intents: [...drops, { type: "pickUp", model, item: item.id }] };
  }
  return best;
}

/** Keys and loads are fetched only as a goal. */
function isForGoal(table: Table, { kind }: Item): boolean {
  const { opensLocks, takesBothHands } = itemCard(table, kind);
  return opensLocks === true || takesBothHands === true;
}

/** What the group gains if this survivor hands an item to a teammate, who must have room for it. */
function gainOfPass(context: Context, item: Item, teammate: Model): number {
  const { table, me, items } = context;
  const theirs = itemsOf(table, teammate.id);
  const kept = items.filter((each) => each !== item);
  const lost = valueOfItems(context, me, items) - valueOfItems(context, me, kept);
  const gain =
    valueOfItems(context, teammate, [...theirs, item]) - valueOfItems(context, teammate, theirs) - lost;
  return gain > 0 && !checkLoad(table, me.id, kept) && !checkLoad(table, teammate.id, [...theirs, item])
    ? gain
    : 0;
}

/** The searches, better items and passes that are near. */
export function itemTasks(context: Context): Task[] {
  const { table, weights, graph, me, here, costs, leaders, crew, people, items } = context;
  if (weights.searchDetour === 0) return [];
  const fromMe = graph.from(here);
  const isMine = (square: Square) => {
    const away = fromMe.to(graph.at(square));
    if (away > MAX_TASK_DISTANCE) return false;
    // People get first pick. What is out of reach this turn is left to any nearer bot too.
    const competitors = away < context.ap ? leaders : [...crew, ...people];
    return competitors.every((teammate) => graph.from(teammate).to(graph.at(square)) >= away);
  };

  const tasks: Task[] = [];
  const isLow = table.content.rules.dread !== undefined && stockOf(table, items) <= LOW_STOCK;
  const search: Intent = { type: "search", model: me.id };
  for (const square of nearby(context, Object.values(table.unsearched))) {
    if (isUsedUp(table, itemDeck(table, square)) || !isMine(square)) continue;
    const reward = weights.searchDetour * (isLow ? LOW_STOCK_FACTOR : 1);
    tasks.push({ node: graph.at(square), intents: [search], apNeeded: costs.search, reward });
  }
  for (const { item, ...at } of nearbyItems(context, (each) => !isForGoal(table, each))) {
    const upgrade = isMine(at) && upgradeWith(context, item);
    if (!upgrade || upgrade.gain < MIN_GAIN) continue;
    const reward = Math.min(upgrade.gain, 2 * weights.searchDetour);
    tasks.push({ node: graph.at(at), intents: upgrade.intents, apNeeded: costs.pickUp, reward });
  }
  return [...tasks, ...passTasks(context)];
}

function passTasks(context: Context): Task[] {
  const { table, graph, me, here, items, teammates, costs } = context;
  if (context.isRival) return [];
  const fromMe = graph.from(here);
  return teammates.flatMap((teammate) => {
    if (isDown(teammate) || isBystander(table, teammate.id)) return [];
    const theirs = graph.at(teammate);
    const beside = minBy(
      theirs.links.filter((link) => graph.delayAt(link) === 0),
      ({ to }) => fromMe.to(to),
    );
    if (!beside || fromMe.to(beside.to) >= context.ap) return [];
    return items.flatMap((item): Task[] => {
      const reward = isNeeded(table, item.kind) ? 0 : gainOfPass(context, item, teammate);
      const pass: Intent = { type: "pass", model: me.id, item: item.id, target: teammate.id };
      return reward < MIN_GAIN ? [] : [{ node: beside.to, intents: [pass], apNeeded: costs.pass, reward }];
    });
  });
}
