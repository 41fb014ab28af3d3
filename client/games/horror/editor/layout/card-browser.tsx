import { type ComponentChildren, Fragment } from "preact";
import type { Cards } from "../../../../../shared/games/horror/content/pack.ts";
import { useDraft } from "../draft/context.ts";
import { type EntryOf, NOUNS, nameOf } from "../draft/names.ts";
import { anchor } from "../draft/paths.ts";
import { FaultCount } from "../faults/fault-marks.tsx";
import { EntryActions, NewEntryButton } from "./entry-actions.tsx";
import { ListDetail } from "./list-detail.tsx";
import "./card-browser.css";

interface CardBrowserProps<C extends keyof Cards> {
  readonly collection: C;
  /** A new card of that name, which should have no faults. */
  readonly blank: (name: string) => EntryOf<C>;
  /** A small square picture for the list. */
  readonly picture?: (card: EntryOf<C>, id: string) => ComponentChildren;
  /** The chosen card's form. */
  readonly children: (card: EntryOf<C>, id: string) => ComponentChildren;
}

/** A section for one kind of card: their list, and the chosen one, with the ways to add, copy and remove them. */
export function CardBrowser<C extends keyof Cards>({
  collection,
  blank,
  picture,
  children,
}: CardBrowserProps<C>) {
  const draft = useDraft();
  const pack = draft.pack.value;
  const cards = pack[collection] as Record<string, EntryOf<C>>;
  const chosen = draft.chosen(collection);
  const card = chosen === undefined ? undefined : cards[chosen];
  const list = (
    <>
      <NewEntryButton collection={collection} blank={blank} />
      <ul class="card-list">
        {Object.entries(cards).map(([id, each]) => (
          <li key={id}>
            <button type="button" aria-current={id === chosen} onClick={() => draft.choose(collection, id)}>
              {picture && <span class="card-list-picture">{picture(each, id)}</span>}
              <span class="card-list-name">{nameOf(pack, collection, id)}</span>
              <FaultCount count={draft.faultsWithin([collection, id]).length} />
            </button>
          </li>
        ))}
      </ul>
    </>
  );
  return (
    <ListDetail list={list}>
      {chosen !== undefined && card ? (
        <Fragment key={chosen}>
          <header class="card-heading" {...anchor([collection, chosen])}>
            <h2>{nameOf(pack, collection, chosen)}</h2>
            <EntryActions collection={collection} id={chosen} />
          </header>
          {children(card, chosen)}
        </Fragment>
      ) : (
        <p class="soft">This pack has no {NOUNS[collection]} yet.</p>
      )}
    </ListDetail>
  );
}
