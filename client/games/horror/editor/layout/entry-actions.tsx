import { useState } from "preact/hooks";
import { CardDialog } from "../../../../ui/dialogs/dialog.tsx";
import { Button } from "../../../../ui/forms/button.tsx";
import { FieldForm } from "../../../../ui/forms/field-form.tsx";
import { useDraft } from "../draft/context.ts";
import { type Collection, type EntryOf, NOUNS } from "../draft/names.ts";

interface NewEntryProps<C extends Collection> {
  readonly collection: C;
  readonly blank: (name: string) => EntryOf<C>;
}

export function NewEntryButton<C extends Collection>({ collection, blank }: NewEntryProps<C>) {
  const draft = useDraft();
  const [isAsking, setAsking] = useState(false);
  const title = `New ${NOUNS[collection]}`;
  function add(typed: string) {
    const name = typed.trim() || title;
    draft.add(collection, name, blank(name));
    setAsking(false);
  }
  return (
    <>
      <Button onClick={() => setAsking(true)}>{title}</Button>
      {isAsking && (
        <CardDialog title={title} onClose={() => setAsking(false)}>
          <FieldForm label="Name" action="Add" primary autofocus autocomplete="off" onSubmit={add} />
        </CardDialog>
      )}
    </>
  );
}

export function EntryActions({ collection, id }: { readonly collection: Collection; readonly id: string }) {
  const draft = useDraft();
  return (
    <Button quiet onClick={() => draft.set([collection, id], undefined)}>
      Remove
    </Button>
  );
}
