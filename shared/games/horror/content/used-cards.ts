import { cached } from "../../../util/cache.ts";
import type { Cards } from "./pack.ts";
import { type Part, referencesIn, referencesOfCard } from "./references.ts";

/** The ids that `value` names, and those that their cards name in turn. */
export function reachedFrom(cards: Cards, value: unknown): Map<Part, Set<string>> {
  const reached = new Map<Part, Set<string>>();
  const pending = referencesIn(value);
  for (const { part, id } of pending) {
    const ids = cached(reached, part, () => new Set<string>());
    if (part === "objectives" || ids.has(id)) continue;
    ids.add(id);
    pending.push(...referencesOfCard(cards, part, id));
  }
  return reached;
}

/**
 * The cards that can come into play from `roots`, as a match stores its content and sends it to every client.
 * The survivors that players choose stay, with what they start with and every talent.
 */
export function cardsFor(cards: Cards, roots: unknown): Cards {
  const { survivors, talents } = cards;
  const reached = reachedFrom(cards, [roots, Object.values(survivors).filter(({ bystander }) => !bystander)]);
  const used = <Card>(part: Part, all: Record<string, Card>, stays?: (card: Card) => boolean) =>
    Object.fromEntries(
      Object.entries(all).filter(([id, card]) => reached.get(part)?.has(id) || stays?.(card)),
    );
  return {
    survivors: used("survivors", survivors, ({ bystander }) => !bystander),
    talents,
    monsters: used("monsters", cards.monsters),
    shapes: used("shapes", cards.shapes),
    items: used("items", cards.items),
    decks: used("decks", cards.decks),
    events: used("events", cards.events),
    sites: used("sites", cards.sites),
    tiles: used("tiles", cards.tiles),
  };
}
