import type { Mission } from "../../../../../shared/games/horror/content/mission.ts";
import type { Pack } from "../../../../../shared/games/horror/content/pack.ts";
import {
  type Reference,
  referencesIn,
  referencesOfCard,
} from "../../../../../shared/games/horror/content/references.ts";
import { cardsFor } from "../../../../../shared/games/horror/content/used-cards.ts";
import { MISSIONS, PACKS } from "../../../../../shared/games/horror/packs/catalogue.ts";
import { getOwn } from "../../../../../shared/util/collections.ts";
import type { Draft } from "../draft/draft.ts";
import { type Collection, freshId, suffixed } from "../draft/names.ts";
import { STARTER } from "./starter.ts";

export const STARTER_ID = "starter";
export const STARTER_PACK_NAME = "My pack";

function renamed(pack: Pack, name: string): Pack {
  return { ...pack, id: freshId(name, []), name };
}

/** With only the cards that it uses. */
function packOf(id: string, mission: Mission, source: Pack): Pack {
  const cards = cardsFor(source, [mission, source.rules, source.difficulties]);
  return { ...source, ...cards, missions: { [id]: mission } };
}

/** A new draft's pack: the starter, or a whole pack of ours. */
export function copyOfPack(id: string): Pack | undefined {
  if (id === STARTER_ID) return renamed(packOf("myMission", STARTER, PACKS.nightfall), STARTER_PACK_NAME);
  const whole = getOwn<Pack>(PACKS, id);
  return whole && renamed(whole, suffixed(whole.name, " copy"));
}

export function copyOfMission(id: string): Pack | undefined {
  const found = getOwn(MISSIONS, id);
  return found && renamed(packOf(id, found.mission, found.pack), suffixed(found.mission.name, " copy"));
}

/** Where a draft can borrow from. Nightfall has every card of ours, but a mission needs the rules that it was made for. */
export function lenderFor(pack: Pack, collection: Collection): Pack {
  return collection === "missions" && !pack.rules.dread ? PACKS.classic : PACKS.nightfall;
}

/** Adds the cards that are named, and those that they name, wherever the draft has none of that id. */
function supplyCards(draft: Draft, source: Pack, references: readonly Reference[]): void {
  for (const { part, id } of references) {
    if (part === "objectives" || Object.hasOwn(draft.pack.peek()[part], id)) continue;
    draft.set([part, id], getOwn<unknown>(source[part], id));
    supplyCards(draft, source, referencesOfCard(source, part, id));
  }
}

export function borrow(draft: Draft, collection: Collection, id: string): void {
  const source = lenderFor(draft.pack.peek(), collection);
  const entry = source[collection][id];
  draft.together(() => {
    draft.set([collection, id], entry);
    supplyCards(
      draft,
      source,
      collection === "missions" ? referencesIn(entry) : referencesOfCard(source, collection, id),
    );
    draft.choose(collection, id);
  });
}

/** The starter, with any of its cards that the draft lacks. */
export function addMission(draft: Draft, name: string): string {
  return draft.together(() => {
    const id = draft.add("missions", name, { ...STARTER, name });
    supplyCards(draft, PACKS.nightfall, referencesIn(STARTER));
    return id;
  });
}
