import { MAX_FAULTS } from "../../../../../shared/games/horror/validation/faults.ts";
import { pluralize } from "../../../../../shared/util/text.ts";
import { Dialog } from "../../../../ui/dialogs/dialog.tsx";
import { useDraft } from "../draft/context.ts";
import { PlaceList } from "./place-list.tsx";

export function describeFaults(count: number): string {
  if (count === 0) return "No faults";
  return count < MAX_FAULTS ? pluralize(count, "fault") : `${count} faults or more`;
}

export function FaultDrawer({ onClose }: { readonly onClose: () => void }) {
  const draft = useDraft();
  const [faults, notes] = [draft.faults.value, draft.notes.value];
  return (
    <Dialog label="Faults" shape="drawer" onClose={onClose}>
      <div class="dialog-column">
        <h2>{describeFaults(faults.length)}</h2>
        <p class="soft">
          {faults.length > 0
            ? "A pack cannot be published until these are mended. Choose one to go to it."
            : "This pack can be played and published."}
        </p>
        {faults.length > 0 && <PlaceList places={faults} onGo={onClose} />}
        {notes.length > 0 && (
          <>
            <h3 class="eyebrow">Worth a look</h3>
            <PlaceList places={notes} onGo={onClose} />
          </>
        )}
      </div>
    </Dialog>
  );
}
