import { useRef, useState } from "preact/hooks";
import { CardDialog } from "../../../../ui/dialogs/dialog.tsx";
import { Button } from "../../../../ui/forms/button.tsx";
import type { Label } from "./labels/label.ts";

interface MenuProps {
  readonly label: string;
  /** Each key with what it is called and what it does. */
  readonly choices: readonly (readonly [string, Label])[];
  readonly onPick: (key: string) => void;
}

/** A button that offers things to add, each with a line on what it does. */
export function AddMenu({ label, choices, onPick }: MenuProps) {
  const [isOpen, setOpen] = useState(false);
  const picked = useRef<string>(undefined);
  // Acting once the dialog has closed lets `onPick` move the focus, which closing gives back to the button.
  function close() {
    const key = picked.current;
    picked.current = undefined;
    setOpen(false);
    if (key !== undefined) onPick(key);
  }
  return (
    <>
      <AddButton label={label} onClick={() => setOpen(true)} />
      {isOpen && (
        <CardDialog title={label} onClose={close}>
          <form method="dialog" class="add-menu">
            {choices.map(([key, { name, help }]) => (
              <button
                key={key}
                type="submit"
                onClick={() => {
                  picked.current = key;
                }}
              >
                <b>{name}</b> <span class="hint">{help}</span>
              </button>
            ))}
          </form>
        </CardDialog>
      )}
    </>
  );
}

export function AddButton({ label, onClick }: { readonly label: string; readonly onClick: () => void }) {
  return (
    <Button class="add-button" onClick={onClick}>
      <span aria-hidden="true">+</span> {label}
    </Button>
  );
}
