import { useState } from "preact/hooks";
import type { Pack } from "../../../../../shared/games/horror/content/pack.ts";
import { CardDialog } from "../../../../ui/dialogs/dialog.tsx";
import { Button } from "../../../../ui/forms/button.tsx";
import { useDraft } from "../draft/context.ts";
import { nameOf } from "../draft/names.ts";
import { borrow, lenderFor } from "../origins/copies.ts";
import { matches, SearchField } from "../tiles/search-field.tsx";
import { TileThumbnail } from "../tiles/thumbnail.tsx";

interface TileDialogProps {
  readonly title: string;
  readonly offers?: (card: string) => boolean;
  /** With this, several can be chosen before the dialog is closed. */
  readonly isChosen?: (card: string) => boolean;
  /** The tile is in the draft by then. */
  readonly onPick: (card: string) => void;
  readonly onClose: () => void;
}

/** Picks tiles by picture: the draft's, or ours, which are copied into it. */
export function TileDialog({ title, offers = () => true, isChosen, onPick, onClose }: TileDialogProps) {
  const draft = useDraft();
  // As it was on opening, so that a borrowed tile stays where it was picked.
  const [own] = useState(draft.pack.peek());
  const [sought, setSought] = useState("");

  function pick(card: string) {
    draft.together(() => {
      if (!Object.hasOwn(draft.pack.peek().tiles, card)) borrow(draft, "tiles", card);
      onPick(card);
    });
    if (!isChosen) onClose();
  }

  function shelf(heading: string, source: Pack) {
    const tiles = Object.entries(source.tiles).filter(
      ([id]) =>
        (source === own || !Object.hasOwn(own.tiles, id)) &&
        offers(id) &&
        matches(nameOf(source, "tiles", id), sought),
    );
    return (
      tiles.length > 0 && (
        <>
          <h3>{heading}</h3>
          <ul class="tile-shelf">
            {tiles.map(([id, tile]) => (
              <li key={id}>
                <button type="button" aria-pressed={isChosen?.(id)} onClick={() => pick(id)}>
                  <TileThumbnail tile={tile} />
                  {nameOf(source, "tiles", id)}
                </button>
              </li>
            ))}
          </ul>
        </>
      )
    );
  }

  const shelves = [shelf("Your tiles", own), shelf("Ours, to copy", lenderFor(own, "tiles"))];
  return (
    <CardDialog title={title} class="dialog-column tile-dialog" onClose={onClose}>
      <SearchField label="Search the tiles" value={sought} onInput={setSought} />
      <div class="tile-shelves">
        {shelves.some(Boolean) ? shelves : <p class="soft">No tile has that name.</p>}
      </div>
      {isChosen && (
        <Button primary onClick={onClose}>
          Done
        </Button>
      )}
    </CardDialog>
  );
}
