import type { ReadonlySignal } from "@preact/signals";
import { useId } from "preact/hooks";
import back from "~icons/game-icons/anticlockwise-rotation";
import type { Undo } from "../../game-view.ts";
import { Icon } from "../../ui/icon.tsx";
import { useKey } from "../../ui/keys.ts";
import { Meaning } from "../../ui/term.tsx";

interface UndoButtonProps {
  readonly undo: Undo;
  readonly sending: ReadonlySignal<boolean>;
}

/** It stays in place while there is nothing to take back, so that the buttons beside it do not shift. */
export function UndoButton({ undo, sending }: UndoButtonProps) {
  // The rest of a walk would go on from the wrong square.
  const ready = undo.possible.value && !sending.value;
  const why = useId();
  useKey("Ctrl+Z", "Undo", ready ? () => undo.takeBack() : undefined);

  return (
    <>
      <button
        type="button"
        class="button"
        aria-keyshortcuts="Control+Z Meta+Z"
        aria-disabled={!ready}
        popovertarget={undo.possible.value ? undefined : why}
        onClick={() => ready && undo.takeBack()}
      >
        <Icon svg={back} />
        Undo
      </button>
      {!undo.possible.value && (
        <Meaning id={why}>Undo goes back as far as the last roll, draw or other player's action.</Meaning>
      )}
    </>
  );
}
