import { forbid, type Refusal } from "../../../engine/refusal.ts";
import { getOwn, must, sum } from "../../../util/collections.ts";
import type { Gun, ItemCard } from "../content/cards.ts";
import { type Square, sameSquare } from "./geometry.ts";
import { idOf, kindIn, nameOf } from "./ids.ts";
import { survivorProfile } from "./models.ts";
import type { Item, Model, Table } from "./table.ts";

export function itemCard({ content }: Table, kind: string): ItemCard {
  return must(content.items[kind], `item ${kind}`);
}

/** The first item of a survivor's with that trait. */
export function itemThat(table: Table, holder: string, trait: keyof ItemCard): Item | undefined {
  return itemsOf(table, holder).find(({ kind }) => itemCard(table, kind)[trait]);
}

/** Rule 51. Infinite for a gun that never runs dry. */
export function shotsLeft(table: Table, { kind, spent = 0 }: Item): number {
  return (itemCard(table, kind).gun?.shots ?? Number.POSITIVE_INFINITY) - spent;
}

export function itemsOf(table: Table, holder: string): Item[] {
  return Object.values(table.items).filter((item) => item.holder === holder);
}

export function itemsAt(table: Table, square: Square): Item[] {
  return Object.values(table.items).filter((item) => item.at && sameSquare(item.at, square));
}

export function heldItem(table: Table, holder: string, id: string): Item | undefined {
  const item = getOwn(table.items, id);
  return item?.holder === holder ? item : undefined;
}

export function nextItemId(table: Table, kind: string): string {
  return idOf(kind, table.itemsMade + 1);
}

/** Works for an item that is gone too. */
export function itemName({ content }: Table, id: string): string {
  return getOwn(content.items, kindIn(id))?.name ?? id;
}

export function isWeapon(card: ItemCard): boolean {
  return card.gun !== undefined || card.modifier !== undefined;
}

/** The gun's numbers in its holder's hands. Undefined for any other item. */
export function gunOf(table: Table, item: Item): Gun | undefined {
  const { gun } = itemCard(table, item.kind);
  if (!gun || !item.holder) return gun;
  const { extraRange } = survivorProfile(table, item.holder);
  return extraRange === 0 ? gun : { ...gun, range: gun.range + extraRange };
}

/** The most wounds that an item gives back to its holder. */
export function healingOf(table: Table, { kind, holder }: Item): number {
  const { heals = 0 } = itemCard(table, kind);
  return heals > 0 && holder ? heals + survivorProfile(table, holder).extraHealing : heals;
}

export interface Load {
  readonly items: number;
  readonly maxItems: number;
  readonly weapons: number;
  readonly backpacks: number;
}

export function loadOf(table: Table, items: readonly Pick<Item, "kind">[]): Load {
  const cards = items.map(({ kind }) => itemCard(table, kind));
  const backpacks = cards.filter((card) => card.slots).length;
  return {
    items: cards.length - backpacks,
    maxItems: table.content.rules.maxItems + sum(cards.map((card) => card.slots ?? 0)),
    weapons: cards.filter(isWeapon).length,
    backpacks,
  };
}

/** Rules 30 and 33: may a survivor carry exactly these? */
export function checkLoad(
  table: Table,
  holder: string,
  items: readonly Pick<Item, "kind">[],
): Refusal | undefined {
  const load = loadOf(table, items);
  const name = nameOf(table, holder);
  const { maxWeapons } = table.content.rules;
  if (load.backpacks > 1) return forbid(33, `${name} already has a Backpack`);
  if (load.weapons > maxWeapons) return forbid(30, `${name} can carry only ${maxWeapons} weapons`);
  if (load.items > load.maxItems) return forbid(30, `${name} could carry only ${load.maxItems} items`);
  return undefined;
}

export function checkRoomFor(table: Table, holder: string, item: Pick<Item, "kind">): Refusal | undefined {
  return checkLoad(table, holder, [...itemsOf(table, holder), item]);
}

/** Rule 57: may a survivor use a weapon? */
export function checkHandsFree(table: Table, { id }: Model): Refusal | undefined {
  const load = itemThat(table, id, "takesBothHands");
  return (
    load &&
    forbid(57, `${nameOf(table, id)} needs both hands for the ${itemName(table, load.id).toLowerCase()}`)
  );
}
