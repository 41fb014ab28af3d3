import { useState } from "preact/hooks";
import { Refused } from "../../../../../shared/engine/refusal.ts";
import { name as nameValidator } from "../../../../../shared/games/horror/content/values.ts";
import { shapeFaults } from "../../../../../shared/games/horror/validation/shape.ts";
import { CardDialog } from "../../../../ui/dialogs/dialog.tsx";
import { Button } from "../../../../ui/forms/button.tsx";
import { FieldForm } from "../../../../ui/forms/field-form.tsx";

interface NameButtonProps {
  readonly label: string;
  readonly action: string;
  readonly initial?: string;
  readonly quiet?: boolean;
  readonly onName: (name: string) => void;
}

/** A button that asks for a name, and hands on only one that a pack can hold. */
export function NameButton({ label, action, initial, quiet, onName }: NameButtonProps) {
  const [isAsking, setAsking] = useState(false);
  function submit(typed: string) {
    const name = typed.trim();
    const [fault] = shapeFaults(nameValidator, name);
    if (fault) throw new Refused({ code: "malformed", message: fault.message });
    setAsking(false);
    onName(name);
  }
  return (
    <>
      <Button quiet={quiet} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <CardDialog title={label} onClose={() => setAsking(false)}>
          <FieldForm
            label="Name"
            action={action}
            initial={initial}
            primary
            autofocus
            autocomplete="off"
            onSubmit={submit}
          />
        </CardDialog>
      )}
    </>
  );
}
