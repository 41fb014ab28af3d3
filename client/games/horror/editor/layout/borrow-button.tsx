import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { CardDialog } from "../../../../ui/dialogs/dialog.tsx";
import { Button } from "../../../../ui/forms/button.tsx";
import { useDraft } from "../draft/context.ts";
import { type Collection, type EntryOf, NOUNS, namesIn } from "../draft/names.ts";
import { borrow, lenderFor } from "../origins/copies.ts";
import "./card-browser.css";

interface BorrowProps<C extends Collection> {
  readonly collection: C;
  readonly picture?: ((card: EntryOf<C>, id: string) => ComponentChildren) | undefined;
  readonly onAdded?: () => void;
}

/** Offers those of ours that the draft lacks. It is nothing if there are none. */
export function BorrowButton<C extends Collection>({ collection, picture, onAdded }: BorrowProps<C>) {
  const draft = useDraft();
  const [isOpen, setOpen] = useState(false);
  const pack = draft.pack.value;
  const lender = lenderFor(pack, collection);
  const nameOf = namesIn(lender, collection);
  const offered = Object.entries(lender[collection] as Record<string, EntryOf<C>>)
    .filter(([id]) => !Object.hasOwn(pack[collection], id))
    .map(([id, entry]) => ({ id, entry, name: nameOf(id) }));
  if (offered.length === 0) return null;

  function add(id: string) {
    setOpen(false);
    borrow(draft, collection, id);
    draft.goTo([collection, id]);
    onAdded?.();
  }
  return (
    <>
      <Button onClick={() => setOpen(true)}>Add ours</Button>
      {isOpen && (
        <CardDialog title={`Add one of our ${NOUNS[collection]}s`} onClose={() => setOpen(false)}>
          <p class="soft">It comes with any cards that it needs, and is yours to change.</p>
          <ul class="card-list card-grid">
            {offered
              .sort((a, b) => a.name.localeCompare(b.name))
              .map(({ id, entry, name }) => (
                <li key={id}>
                  <button type="button" onClick={() => add(id)}>
                    {picture && <span class="card-list-picture">{picture(entry, id)}</span>}
                    <span class="card-list-name">{name}</span>
                  </button>
                </li>
              ))}
          </ul>
        </CardDialog>
      )}
    </>
  );
}
