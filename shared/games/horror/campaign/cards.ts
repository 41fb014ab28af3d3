import { getOwn } from "../../../util/collections.ts";
import type { SurvivorProfile } from "../content/cards.ts";
import { type Costs, costs as costsValidator } from "../content/rules.ts";
import { PACKS } from "../packs/catalogue.ts";
import type { Change } from "./night/validators.ts";

/** The pack that the campaign is played with. */
export const PACK = PACKS.nightfall;

/** A survivor's card with a change added. No number falls below the least that a pack may give it. */
export function changed(
  card: SurvivorProfile,
  change: Change,
  base: Costs = PACK.rules.costs,
): SurvivorProfile {
  const costs = { ...card.costs };
  for (const action of costsValidator.keyof().options) {
    const by = getOwn(change.costs ?? {}, action);
    const least = costsValidator.shape[action].minValue ?? 0;
    if (by) costs[action] = Math.max(least, (costs[action] ?? base[action]) + by);
  }
  return {
    ...card,
    ap: Math.max(1, card.ap + (change.ap ?? 0)),
    wounds: Math.max(1, card.wounds + (change.wounds ?? 0)),
    dice: Math.max(1, card.dice + (change.dice ?? 0)),
    modifier: card.modifier + (change.modifier ?? 0),
    extraRange: card.extraRange + (change.extraRange ?? 0),
    extraHealing: card.extraHealing + (change.extraHealing ?? 0),
    startsWith: [...card.startsWith, ...(change.startsWith ?? [])],
    costs,
  };
}
