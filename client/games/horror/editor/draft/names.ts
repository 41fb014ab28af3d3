import type { Cards, Pack } from "../../../../../shared/games/horror/content/pack.ts";
import { CARD_PARTS, nounFor } from "../../../../../shared/games/horror/content/references.ts";
import {
  id as idValidator,
  name as nameValidator,
} from "../../../../../shared/games/horror/content/values.ts";
import { getOwn, must } from "../../../../../shared/util/collections.ts";
import { capitalised } from "../../../../../shared/util/text.ts";

/** A part of a pack that holds its entries by id. */
export type Collection = keyof Cards | "missions";
export type EntryOf<C extends Collection> = Pack[C][string];

export const NOUNS = {
  missions: "mission",
  ...Object.fromEntries(CARD_PARTS.map((part) => [part, nounFor(part)])),
} as Readonly<Record<Collection, string>>;

export function isCollection(key: unknown): key is Collection {
  return typeof key === "string" && Object.hasOwn(NOUNS, key);
}

/** As long as the schema lets a name be. */
const MAX_NAME_LENGTH = must(nameValidator.maxLength ?? undefined, "limit of a name");

export function suffixed(name: string, suffix: string): string {
  return [...name].slice(0, MAX_NAME_LENGTH - suffix.length).join("") + suffix;
}

/** Leaves room in an id for a number. */
const MAX_STEM = 26;

/** "Night nurse" gives "nightNurse", or "nightNurse2" if that is taken. */
export function freshId(name: string, taken: Iterable<string>): string {
  const words =
    name
      .normalize("NFKD")
      .replace(/[\p{M}'’]/gu, "")
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const joined = words.map((word, index) => (index > 0 ? capitalised(word) : word)).join("");
  const stem = (/^[a-z]/.test(joined) ? joined : `card${joined}`).slice(0, MAX_STEM);
  const used = new Set(taken);
  let id = stem;
  for (let number = 2; used.has(id) || !idValidator.safeParse(id).success; number++) id = stem + number;
  return id;
}

export function wordsOf(id: string): string {
  return capitalised(id.replace(/[A-Z]|\d+/g, " $&").toLowerCase());
}

/** A deck has no name of its own, and nor has an id that names nothing, so those are the id in words. */
export function nameOf(pack: Pack, collection: Collection, id: string): string {
  const entry = getOwn<EntryOf<Collection>>(pack[collection], id);
  if (!entry || Array.isArray(entry)) return wordsOf(id);
  return entry.name.trim() || `Unnamed ${NOUNS[collection]}`;
}

export function packName(pack: Pack): string {
  return pack.name.trim() || "Unnamed pack";
}

/** Names for a list, in which namesakes, such as the Shapes of two places, are told apart by their ids in words. */
export function distinctNames(
  ids: readonly string[],
  plainName: (id: string) => string,
): (id: string) => string {
  const names = ids.map(plainName);
  return (id) => {
    const name = plainName(id);
    const isPlain = names.indexOf(name) === names.lastIndexOf(name) || name === wordsOf(id);
    return isPlain ? name : `${name} (${wordsOf(id)})`;
  };
}

export function namesIn(pack: Pack, collection: Collection): (id: string) => string {
  return distinctNames(Object.keys(pack[collection]), (id) => nameOf(pack, collection, id));
}
