import { must } from "../../../util/collections.ts";
import type { ItemCard } from "../content/cards.ts";
import type { Content } from "../content/content.ts";
import { ANY_SURVIVOR } from "../packs/classic/survivors.ts";
import { emptyTable } from "../state/apply.ts";
import { checkLoad, isWeapon } from "../state/inventory.ts";
import { PACK } from "./cards.ts";
import { shuffled } from "./route.ts";
import type { Campaign } from "./state.ts";

const SUPPLIES = must(PACK.decks[PACK.rules.deck], "item deck");

export const itemOf = (id: string): ItemCard => must(PACK.items[id], `item ${id}`);

/** What a mission asks for, such as a key, stays with that mission. So does what everyone starts with anyway. */
function canKeep(item: string): boolean {
  return SUPPLIES.includes(item) && !ANY_SURVIVOR.startsWith.includes(item);
}

/** What the party brought out, made up by finds on the way to one more than it can keep. */
export function stashOf(campaign: Campaign, carried: readonly string[]): string[] {
  const kept = carried.filter(canKeep);
  const finds = shuffled(campaign, `finds ${campaign.chapters.length}`, SUPPLIES.filter(canKeep));
  return [...kept, ...finds.slice(0, Math.max(0, campaign.party.length + 1 - kept.length))];
}

/** The items of the stash that nobody has taken. */
export function spareGear({ stash, party }: Campaign): string[] {
  return party.reduce((left, { gear }) => (gear ? left.toSpliced(left.indexOf(gear), 1) : left), [...stash]);
}

/** For a survivor who has not chosen: a gun, or else another weapon, or else anything. */
export function defaultGear(campaign: Campaign): string | undefined {
  const spare = spareGear(campaign);
  return spare.find((item) => itemOf(item).gun) ?? spare.find((item) => isWeapon(itemOf(item))) ?? spare[0];
}

/**
 * Rules 30 and 33: what a survivor starts with, as far as there is room. Kept gear always fits, and a kept gun pushes
 * out the survivor's own before anything else.
 */
export function kitOf(
  content: Content,
  survivor: string,
  gear: string | undefined,
  own: readonly string[],
): string[] {
  const isSpare = (item: string) => Boolean(gear && itemOf(gear).gun && itemOf(item).gun);
  const rank = (item: string) => (itemOf(item).slots ? -1 : Number(isSpare(item)));
  const wanted = [...(gear ? [gear] : []), ...own.toSorted((a, b) => rank(a) - rank(b))];
  const table = emptyTable(content);
  const held: { kind: string }[] = [];
  for (const kind of wanted) if (!checkLoad(table, survivor, [...held, { kind }])) held.push({ kind });
  return held.map(({ kind }) => kind);
}
