import { useId } from "preact/hooks";
import { downloadPack } from "../../../../platform/download-pack.ts";
import { CardDialog } from "../../../../ui/dialogs/dialog.tsx";
import { Button } from "../../../../ui/forms/button.tsx";
import { useDraft } from "../draft/context.ts";
import { FaultMessages } from "../faults/fault-marks.tsx";
import type { Autosave } from "../saving/autosave.ts";
import { SavedMark } from "../saving/save-status.tsx";

export function PackName({ autofocus }: { readonly autofocus?: boolean }) {
  const draft = useDraft();
  const faults = draft.faultsAt(["name"]);
  const faultsId = useId();
  return (
    <div class="field">
      <label class="field">
        The pack's name
        <input
          class="input"
          type="text"
          autofocus={autofocus}
          dir="auto"
          value={draft.pack.value.name}
          aria-invalid={faults.length > 0}
          aria-describedby={faults.length > 0 ? faultsId : undefined}
          onInput={({ currentTarget }) => draft.set(["name"], currentTarget.value, { merges: true })}
        />
      </label>
      <FaultMessages id={faultsId} faults={faults} />
    </div>
  );
}

interface PackDialogProps {
  readonly autosave: Autosave;
  readonly onClose: () => void;
}

export function PackDialog({ autosave, onClose }: PackDialogProps) {
  const pack = useDraft().pack.value;
  return (
    <CardDialog title="Your pack" onClose={onClose}>
      <PackName autofocus />
      <p class="soft">
        Every change is saved as you make it. The file is a copy of your own, which any Holdout workshop can
        open.
      </p>
      <form method="dialog" class="editor-dialog-actions">
        <SavedMark autosave={autosave} />
        <Button onClick={() => downloadPack(pack)}>Download the file</Button>
        <Button primary type="submit">
          Done
        </Button>
      </form>
    </CardDialog>
  );
}
