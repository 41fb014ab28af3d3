import { getOwn, isRecord } from "../../../util/collections.ts";
import type { Path } from "../../../util/paths.ts";
import { excerpt } from "../../../util/text.ts";
import type { Cards } from "../content/pack.ts";
import type { CardPart } from "../content/references.ts";

/** What is wrong with a pack, and where. */
export interface Fault {
  readonly path: Path;
  /** A whole sentence, for an author who has never seen the JSON. */
  readonly message: string;
}

export type Faults = Iterable<Fault>;

/** `reason` is a sentence without its full stop. */
export function fault(reason: string, ...path: Path): Fault {
  return { path, message: `${reason}.` };
}

/** The faults of a part, with their places counted from what holds it. */
export function* inside(path: Path, faults: Faults): Faults {
  for (const each of faults) yield { ...each, path: [...path, ...each.path] };
}

/** The places of the keys that an earlier one equals. */
export function* repeatsIn(keys: readonly string[]): Iterable<number> {
  const seen = new Set<string>();
  for (const [index, key] of keys.entries()) {
    if (seen.has(key)) yield index;
    seen.add(key);
  }
}

export function quoted(text: string): string {
  return `"${excerpt(text)}"`;
}

/** The name of a card or a mission. Its id stands in for one that is missing or blank, as a deck's always is. */
export function titleOf(entry: unknown, id: string): string {
  const name = isRecord(entry) && typeof entry.name === "string" ? entry.name.trim() : "";
  return excerpt(name || id);
}

/** A card, as a message names it. */
export function nameOf(cards: Cards, part: CardPart, id: string): string {
  return `"${titleOf(getOwn<unknown>(cards[part], id), id)}"`;
}
