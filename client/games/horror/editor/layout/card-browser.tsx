import { type ComponentChildren, Fragment, type TargetedKeyboardEvent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Cards } from "../../../../../shared/games/horror/content/pack.ts";
import { useDraft } from "../draft/context.ts";
import { type EntryOf, NOUNS, nameOf, namesIn } from "../draft/names.ts";
import { anchor } from "../draft/paths.ts";
import { FaultCount } from "../faults/fault-marks.tsx";
import { UnusedNote } from "../faults/unused-note.tsx";
import { BorrowButton } from "./borrow-button.tsx";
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

const STEPS: Partial<Record<string, (from: number, count: number) => number>> = {
  ArrowUp: (from) => from - 1,
  ArrowLeft: (from) => from - 1,
  ArrowDown: (from) => from + 1,
  ArrowRight: (from) => from + 1,
  Home: () => 0,
  End: (_, count) => count - 1,
};

/** The list is one tab stop, so that its form is never ninety presses away. */
function stepThrough(event: TargetedKeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const next = buttons[step(buttons.indexOf(event.target as HTMLButtonElement), buttons.length)];
  next?.focus();
  next?.click();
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
  const listedName = namesIn(pack, collection);
  const listed = useRef<HTMLUListElement>(null);
  useEffect(() => {
    listed.current
      ?.querySelector("[aria-current=true]")
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [chosen]);
  const list = (
    <>
      <div class="card-list-actions">
        <NewEntryButton collection={collection} blank={blank} />
        <BorrowButton collection={collection} picture={picture} />
      </div>
      <ul ref={listed} class="card-list" aria-label={`Your ${NOUNS[collection]}s`} onKeyDown={stepThrough}>
        {Object.entries(cards).map(([id, each]) => (
          <li key={id}>
            <button
              type="button"
              aria-current={id === chosen}
              tabIndex={id === chosen ? 0 : -1}
              onClick={() => draft.choose(collection, id)}
            >
              {picture && <span class="card-list-picture">{picture(each, id)}</span>}
              <span class="card-list-name">{listedName(id)}</span>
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
          <header class="card-heading" tabIndex={-1} {...anchor([collection, chosen])}>
            <h2>{nameOf(pack, collection, chosen)}</h2>
            <UnusedNote collection={collection} id={chosen} />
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
