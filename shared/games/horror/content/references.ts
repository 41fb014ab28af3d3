import { getOwn, isRecord } from "../../../util/collections.ts";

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

const PART_BY_FIELD = Object.fromEntries(
  Object.entries(REFERENCES).flatMap(([part, [, fields]]) => fields.map((field) => [field, part as Part])),
);

export function nounFor(part: Part): string {
  return REFERENCES[part][0];
}

export interface Reference {
  readonly path: readonly PropertyKey[];
  readonly part: Part;
  readonly id: string;
}

/** A field's name says what it refers to, so new vocabulary is covered with no more code. */
export function referencesIn(value: unknown, path: readonly PropertyKey[] = [], part?: Part): Reference[] {
  if (Array.isArray(value)) return value.flatMap((each, index) => referencesIn(each, [...path, index], part));
  if (isRecord(value)) {
    return Object.entries(value).flatMap(([field, each]) =>
      referencesIn(each, [...path, field], getOwn(PART_BY_FIELD, field)),
    );
  }
  return typeof value === "string" && part ? [{ path, part, id: value }] : [];
}

/** Every id that a part of a pack refers to. */
export function idsIn(value: unknown): Set<string> {
  return new Set(referencesIn(value).map(({ id }) => id));
}
