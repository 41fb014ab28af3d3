import { must } from "../../../util/collections.ts";
import { ANY_SURVIVOR } from "../packs/classic/survivors.ts";
import { isWeapon } from "../state/inventory.ts";
import { PACK } from "./cards.ts";
import { shuffled } from "./route.ts";
import type { Campaign } from "./state.ts";

const SUPPLIES = must(PACK.decks[PACK.rules.deck], "item deck");

/** What a mission asks for, such as a key, stays with that mission. So does what everyone starts with anyway. */
export function canKeep(item: string): boolean {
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
  const cardOf = (item: string) => must(PACK.items[item], `item ${item}`);
  return spare.find((item) => cardOf(item).gun) ?? spare.find((item) => isWeapon(cardOf(item))) ?? spare[0];
}
