import type { Pack } from "../../../../../shared/games/horror/content/pack.ts";
import {
  CARD_PARTS,
  referencesIn,
  referencesOfCard,
} from "../../../../../shared/games/horror/content/references.ts";
import { must } from "../../../../../shared/util/collections.ts";
import type { Path } from "../../../../../shared/util/paths.ts";
import type { Draft } from "./draft.ts";
import { type Collection, type EntryOf, freshId, nameOf, suffixed } from "./names.ts";
import { isWithin } from "./paths.ts";

/** The places outside an entry that name it, in the pack's order. */
export function usesOf(pack: Pack, collection: Collection, id: string): Path[] {
  const { missions, rules, difficulties } = pack;
  const inCards = CARD_PARTS.flatMap((part) =>
    Object.keys(pack[part]).flatMap((card) => referencesOfCard(pack, part, card)),
  );
  return [...referencesIn({ missions, rules, difficulties }), ...inCards]
    .filter((use) => use.part === collection && use.id === id && !isWithin(use.path, [collection, id]))
    .map(({ path }) => path);
}

export function isInList(path: Path): boolean {
  return typeof path.at(-1) === "number";
}

/** It also leaves every list that holds it. A field that names it becomes a fault, for the author to fill again. */
export function removeEntry(draft: Draft, collection: Collection, id: string): void {
  const listed = usesOf(draft.pack.peek(), collection, id).filter(isInList);
  draft.together(() => {
    draft.set([collection, id], undefined);
    // From the end, so that the places still to come stay where they are.
    for (const path of listed.toReversed()) draft.set(path, undefined);
  });
}

/** Returns the copy's id. */
export function copyEntry(draft: Draft, collection: Collection, id: string): string {
  const pack = draft.pack.peek();
  const entry = must<EntryOf<Collection>>(pack[collection][id], `entry ${id}`);
  const name = suffixed(nameOf(pack, collection, id), " copy");
  return draft.add(collection, name, Array.isArray(entry) ? entry : { ...entry, name });
}

/** A deck's name is its id, so all that names it changes too. Returns the new id. */
export function renameDeck(draft: Draft, id: string, name: string): string {
  const pack = draft.pack.peek();
  const others = Object.keys(pack.decks).filter((each) => each !== id);
  const fresh = freshId(name, others);
  if (fresh === id) return id;
  const decks = Object.entries(pack.decks).map(([each, cards]) => [each === id ? fresh : each, cards]);
  draft.together(() => {
    draft.set(["decks"], Object.fromEntries(decks));
    for (const path of usesOf(pack, "decks", id)) draft.set(path, fresh);
    draft.choose("decks", fresh);
  });
  return fresh;
}
