import type { ItemCard } from "../../../../shared/games/horror/content/cards.ts";
import { pluralize } from "../../../../shared/util/text.ts";

/** What an item does, in a few words. */
export function describeItem(card: ItemCard): string {
  const { gun, modifier, heals, ap, slots, reloads, opensLocks, takesBothHands } = card;
  if (gun) return `Range ${gun.range} · hits on ${gun.hitsOn}+ · ${pluralize(gun.wounds, "wound")}`;
  if (modifier) return `+${modifier} in hand-to-hand`;
  if (heals) return `Heals ${pluralize(heals, "wound")}`;
  if (ap) return `${ap} more AP this turn`;
  if (slots) return `Holds ${slots} more items`;
  if (reloads) return "Fills one gun";
  if (opensLocks) return "Unlocks the Exit, and any other locked door";
  return takesBothHands ? "Takes both hands: no shooting or attacking" : "Needed for the mission";
}
