import undoIcon from "~icons/game-icons/anticlockwise-rotation";
import redoIcon from "~icons/game-icons/clockwise-rotation";
import { placeOf } from "../../../../../shared/games/horror/validation/place.ts";
import { Icon } from "../../../../ui/display/icon.tsx";
import { Button } from "../../../../ui/forms/button.tsx";
import { useListener } from "../../../../ui/hooks.ts";
import { keyOf } from "../../../../ui/input/keys.ts";
import { announce } from "../../../../ui/page/announcer.ts";
import { useDraft } from "../draft/context.ts";

type Direction = "undo" | "redo";

const BY_INPUT_TYPE: Partial<Record<string, Direction>> = { historyUndo: "undo", historyRedo: "redo" };

function directionOf(event: KeyboardEvent): Direction | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.isComposing) return undefined;
  if (keyOf(event) === "z") return event.shiftKey ? "redo" : "undo";
  return keyOf(event) === "y" && event.ctrlKey ? "redo" : undefined;
}

/** What is typed in a dialog or a search is not in the draft. */
function hasOwnUndo(target: EventTarget | null): boolean {
  const isSearch = target instanceof Element && target.matches("[type=search]");
  return isSearch || document.querySelector("dialog:modal") !== null;
}

/** It takes over the browser's undo too, which would otherwise keep a second history for each text field. */
export function UndoButtons() {
  const draft = useDraft();
  const isOpen = { undo: draft.canUndo.value, redo: draft.canRedo.value };

  function step(direction: Direction) {
    if (!(direction === "undo" ? draft.canUndo : draft.canRedo).peek()) return;
    draft[direction]();
    const place = placeOf(draft.pack.peek(), draft.target.peek()?.path ?? []).replaceAll(" > ", ", ");
    announce(direction === "undo" ? `Undone: ${place}` : `Redone: ${place}`);
  }
  function take(event: Event, direction: Direction | undefined) {
    if (!direction || hasOwnUndo(event.target)) return;
    event.preventDefault();
    step(direction);
  }
  useListener(window, "keydown", (event) => take(event, directionOf(event)));
  useListener(window, "beforeinput", (event) => take(event, BY_INPUT_TYPE[event.inputType]));

  const button = (direction: Direction, label: string, keys: string, icon: string) => (
    <Button
      quiet
      data-repeatable
      aria-label={label}
      title={`${label} (${keys})`}
      aria-disabled={!isOpen[direction]}
      onClick={() => step(direction)}
    >
      <Icon svg={icon} /> <span class="editor-wide">{label}</span>
    </Button>
  );
  return (
    <>
      {button("undo", "Undo", "Ctrl+Z", undoIcon)}
      {button("redo", "Redo", "Ctrl+Shift+Z", redoIcon)}
    </>
  );
}
