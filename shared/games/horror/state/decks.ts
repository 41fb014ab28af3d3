import type { Dice } from "../../../engine/dice.ts";
import { must } from "../../../util/collections.ts";
import { monsterProfile } from "./models.ts";
import type { SearchMark, Table } from "./table.ts";

export interface Deck {
  /** What its draws are recorded and shuffled under. */
  readonly name: string;
  readonly cards: readonly string[];
}

/** A colon is in no id, so these cannot be taken for a deck of items. */
export const EVENT_DECK = "dread:events";
export const shapeDeckName = (kind: string) => `shape:${kind}`;

export function itemDeckName({ content }: Table, mark: SearchMark | undefined): string {
  return mark?.deck ?? content.rules.deck;
}

export function itemDeck(table: Table, mark: SearchMark | undefined): Deck {
  const name = itemDeckName(table, mark);
  return { name, cards: must(table.content.decks[name], `deck ${name}`) };
}

export function shapeDeck(table: Table, kind: string): Deck {
  return { name: shapeDeckName(kind), cards: must(monsterProfile(table, kind).conceals, "Shape deck") };
}

export function eventDeck({ content }: Table): Deck {
  return { name: EVENT_DECK, cards: must(content.rules.dread, "Dread").events };
}

export function drawnFrom({ draws }: Table, name: string): string[] {
  return draws.filter(({ deck }) => deck === name).map(({ card }) => card);
}

/** Rule 33: a deck of items is never reshuffled. */
export function isUsedUp(table: Table, { name, cards }: Deck): boolean {
  return drawnFrom(table, name).length >= cards.length;
}

/** The cards that are left, in no order. A deck that has run out starts again. */
export function cardsLeft(table: Table, { name, cards }: Deck): string[] {
  const drawn = drawnFrom(table, name);
  const left = [...cards];
  for (const card of drawn.slice(drawn.length - (drawn.length % cards.length)))
    left.splice(left.indexOf(card), 1);
  return left;
}

export function topCard(table: Table, deck: Deck, dice: Dice): string {
  const left = cardsLeft(table, deck);
  const pass = Math.floor(drawnFrom(table, deck.name).length / deck.cards.length);
  const name = pass === 0 ? deck.name : `${deck.name}/${pass}`;
  // Copies of a card cannot be told apart, so under a new seed each draw shuffles only the cards that are left.
  const card = dice.reseeded
    ? dice.shuffle(`${name}:${left.length}`, left)[0]
    : dice.shuffle(name, deck.cards).at(-left.length);
  return must(card, "card");
}
