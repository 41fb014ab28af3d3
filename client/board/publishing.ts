import type { ComponentChildren, ComponentType } from "preact";
import type { Pack } from "../../shared/engine/packs.ts";

export interface PublishDialogProps {
  /** A game's id. */
  readonly game: string;
  /** Its `credits` say where it was copied from. */
  readonly pack: Pack;
  readonly onClose: () => void;
  /** Fields for a last change to the pack. */
  readonly children: ComponentChildren;
}

/** The page hands the dialog to a game's editor, as a game imports no feature. */
export interface Publishing {
  readonly PublishDialog: ComponentType<PublishDialogProps>;
}
