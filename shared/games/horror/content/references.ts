import { getOwn } from "../../../util/collections.ts";
import type { Cards } from "./pack.ts";

/** For each part of a pack: what one of its entries is called, and the fields that hold ids of them. */
const REFERENCES = {
  survivors: ["survivor", ["survivor", "escorting", "protect"]],
  talents: ["talent", ["talent"]],
  monsters: ["monster", ["monster", "monsters", "otherwise"]],
  shapes: ["Shape card", ["conceals"]],
  items: ["item", ["item", "startsWith", "holds", "needs", "carrying", "killedBy"]],
  decks: ["deck", ["deck"]],
  events: ["event", ["events"]],
  sites: ["site", ["site"]],
  tiles: ["tile", ["tile", "tiles", "card", "spare"]],
  objectives: ["objective", ["objective", "after", "until", "since"]],
} as const;

export type Part = keyof typeof REFERENCES;

export type CardPart = Exclude<Part, "objectives">;

export const CARD_PARTS = Object.keys(REFERENCES).filter((part): part is CardPart => part !== "objectives");

const PART_BY_FIELD = Object.fromEntries(
  Object.entries(REFERENCES).flatMap(([part, [, fields]]) => fields.map((field) => [field, part as Part])),
);

/** What the ids in a field of that name refer to. */
export function partNamedBy(field: string): Part | undefined {
  return getOwn(PART_BY_FIELD, field);
}

export function nounFor(part: Part): string {
  return REFERENCES[part][0];
}

export interface Reference {
  readonly path: readonly PropertyKey[];
  readonly part: Part;
  readonly id: string;
}

/** A field's name says what it refers to, so new vocabulary is covered with no more code. */
export function referencesIn(root: unknown, from: readonly PropertyKey[] = [], rootPart?: Part): Reference[] {
  const found: Reference[] = [];
  const path = [...from];
  const visit = (value: unknown, part: Part | undefined) => {
    if (typeof value === "string" && part) found.push({ path: [...path], part, id: value });
    if (typeof value !== "object" || value === null) return;
    for (const [key, each] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      path.push(key);
      visit(each, typeof key === "number" ? part : partNamedBy(key));
      path.pop();
    }
  };
  visit(root, rootPart);
  return found;
}

/** What one card names. A deck is a bare list, with no field to say what it holds. */
export function referencesOfCard(cards: Cards, part: CardPart, id: string): Reference[] {
  return referencesIn(getOwn<unknown>(cards[part], id), [part, id], part === "decks" ? "items" : undefined);
}

/** Every id that a part of a pack refers to. */
export function idsIn(value: unknown): Set<string> {
  return new Set(referencesIn(value).map(({ id }) => id));
}
