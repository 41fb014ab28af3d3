import { useState } from "preact/hooks";
import type { Path } from "../../../../../shared/util/paths.ts";
import { CardDialog } from "../../../../ui/dialogs/dialog.tsx";
import { Button } from "../../../../ui/forms/button.tsx";
import { announce } from "../../../../ui/page/announcer.ts";
import { useDraft } from "../draft/context.ts";
import { copyEntry, isInList, removeEntry, renameDeck, usesOf } from "../draft/entries.ts";
import { type Collection, type EntryOf, NOUNS, nameOf } from "../draft/names.ts";
import { pathKey } from "../draft/paths.ts";
import { PlaceList } from "../faults/place-list.tsx";
import { NameButton } from "./name-button.tsx";

interface NewEntryProps<C extends Collection> {
  readonly collection: C;
  readonly blank: (name: string) => EntryOf<C>;
}

export function NewEntryButton<C extends Collection>({ collection, blank }: NewEntryProps<C>) {
  const draft = useDraft();
  const add = (name: string) => draft.goTo([collection, draft.add(collection, name, blank(name))]);
  return <NameButton label={`New ${NOUNS[collection]}`} action="Add" onName={add} />;
}

interface EntryProps {
  readonly collection: Collection;
  readonly id: string;
}

export function EntryActions({ collection, id }: EntryProps) {
  const draft = useDraft();
  const show = (shown: string) => draft.goTo([collection, shown]);
  return (
    <>
      {collection === "decks" && (
        <NameButton
          quiet
          label="Rename"
          action="Rename"
          initial={nameOf(draft.pack.value, collection, id)}
          onName={(name) => show(renameDeck(draft, id, name))}
        />
      )}
      <Button
        quiet
        aria-label={`Copy this ${NOUNS[collection]}`}
        onClick={() => show(copyEntry(draft, collection, id))}
      >
        Copy
      </Button>
      <RemoveButton collection={collection} id={id} />
    </>
  );
}

/** A deck that holds five of a card is one place. */
function distinctPlaces(uses: readonly Path[]): Path[] {
  const places = uses.map((path) => (isInList(path) ? path.slice(0, -1) : path));
  return [...new Map(places.map((path) => [pathKey(path), path])).values()];
}

/** It asks first only if something names the entry, as Undo brings it back. */
function RemoveButton({ collection, id }: EntryProps) {
  const draft = useDraft();
  const [uses, setUses] = useState<readonly Path[]>();
  const pack = draft.pack.value;
  const name = nameOf(pack, collection, id);
  const close = () => setUses(undefined);

  function remove() {
    close();
    removeEntry(draft, collection, id);
    announce(`${name} is removed. Undo brings it back.`);
  }
  function ask() {
    const found = usesOf(pack, collection, id);
    if (found.length > 0) setUses(found);
    else remove();
  }
  return (
    <>
      <Button quiet aria-label={`Remove this ${NOUNS[collection]}`} onClick={ask}>
        Remove
      </Button>
      {uses && (
        <CardDialog title={`${name} is in use`} onClose={close}>
          <p class="soft">
            {uses.every(isInList)
              ? "Removing it takes it out of these lists."
              : "Removing it takes it out of any list below. The other places become faults, until you choose again."}
          </p>
          <PlaceList places={distinctPlaces(uses).map((path) => ({ path }))} onGo={close} />
          <form method="dialog" class="editor-dialog-actions">
            <Button type="submit">Keep it</Button>
            <Button primary onClick={remove}>
              Remove it
            </Button>
          </form>
        </CardDialog>
      )}
    </>
  );
}
