import { mapValues } from "../../../util/collections.ts";
import type { Content } from "../content/content.ts";
import type { Cards, Pack } from "../content/pack.ts";
import { CARD_PARTS } from "../content/references.ts";
import type { Rules, Stage } from "../content/rules.ts";
import { cardsFor } from "../content/used-cards.ts";
import { MAX_PARTY } from "../content/values.ts";

/** Where a switch finds what a mission lacks, at the table's difficulty. */
export interface Donors {
  /** The mission's own. */
  readonly pack: Pack;
  readonly nightfall: Pack;
  /** Nightfall's, with every rule on. */
  readonly rules: Rules;
  /** Classic's. */
  readonly reinforcements: readonly Stage[];
}

/** With just the cards that it now names. One that it lacks comes from its own pack, or else from Nightfall. */
export function withCards(content: Content, { pack, nightfall }: Donors): Content {
  const merged = CARD_PARTS.map((part) => [part, { ...nightfall[part], ...pack[part], ...content[part] }]);
  const { survivors, talents, mission, rules } = content;
  const library = { ...Object.fromEntries(merged), survivors, talents } as Cards;
  return { ...content, ...cardsFor(library, [mission, rules]) };
}

/** Rule 42 gives no rates for parties beyond Classic's, so they grow in proportion to the party. */
export function forAnyParty(stages: readonly Stage[]): Stage[] {
  return mapRates(stages, (rates) => {
    const largest = Math.max(0, ...Object.keys(rates).map(Number));
    const grown = { ...rates };
    for (let party = largest + 1; largest > 0 && party <= MAX_PARTY; party++)
      grown[party] = ((rates[largest] ?? 0) * party) / largest;
    return grown;
  });
}

/** The most monsters of a kind that a pack can bring in a round. */
const MAX_RATE = 40;

export function mapRates(
  stages: readonly Stage[],
  change: (rates: Record<string, number>) => Record<string, number>,
): Stage[] {
  const tidy = (rate: number) => Math.min(MAX_RATE, Math.round(rate * 1000) / 1000);
  return stages.map((stage) => ({
    ...stage,
    arrivals: stage.arrivals.map((each) => ({ ...each, rates: mapValues(change(each.rates), tidy) })),
  }));
}
