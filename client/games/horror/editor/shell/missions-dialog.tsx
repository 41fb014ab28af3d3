import { CardDialog } from "../../../../ui/dialogs/dialog.tsx";
import { Icon } from "../../../../ui/display/icon.tsx";
import { Button } from "../../../../ui/forms/button.tsx";
import { announce } from "../../../../ui/page/announcer.ts";
import { iconOf } from "../../art/theme.ts";
import { useDraft } from "../draft/context.ts";
import { copyEntry, removeEntry } from "../draft/entries.ts";
import { nameOf } from "../draft/names.ts";
import type { SectionId } from "../draft/sections.ts";
import { FaultCount } from "../faults/fault-marks.tsx";
import { BorrowButton } from "../layout/borrow-button.tsx";
import { NameButton } from "../layout/name-button.tsx";
import { addMission } from "../origins/copies.ts";

/** These stay open when another mission is chosen. */
const SHOWING_MISSION: readonly SectionId[] = ["map", "rules", "trial"];

/** Chooses which mission is being edited, and adds and removes them. */
export function MissionsDialog({ onClose }: { readonly onClose: () => void }) {
  const draft = useDraft();
  const pack = draft.pack.value;
  const missions = Object.entries(pack.missions);

  function open(id: string) {
    if (SHOWING_MISSION.includes(draft.section.peek())) draft.choose("missions", id);
    else draft.goTo(["missions", id]);
    onClose();
  }
  function remove(id: string, name: string) {
    removeEntry(draft, "missions", id);
    announce(`${name} is removed. Undo brings it back.`);
    onClose();
  }
  return (
    <CardDialog title="The missions of this pack" onClose={onClose}>
      <p class="soft">Choose one to edit. They share the pack's cards and tiles.</p>
      <ul class="card-list">
        {missions.map(([id, mission]) => {
          const name = nameOf(pack, "missions", id);
          return (
            <li key={id}>
              <button type="button" aria-current={id === draft.mission.value} onClick={() => open(id)}>
                <span class="card-list-picture">
                  <Icon svg={iconOf(mission)} />
                </span>
                <span class="card-list-name">{name}</span>
                <FaultCount count={draft.faultsWithin(["missions", id]).length} />
              </button>
              <Button
                quiet
                aria-label={`Copy ${name}`}
                onClick={() => open(copyEntry(draft, "missions", id))}
              >
                Copy
              </Button>
              {missions.length > 1 && (
                <Button quiet aria-label={`Remove ${name}`} onClick={() => remove(id, name)}>
                  Remove
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      <div class="editor-dialog-actions">
        <BorrowButton
          collection="missions"
          picture={(mission) => <Icon svg={iconOf(mission)} />}
          onAdded={onClose}
        />
        <NameButton label="New mission" action="Add" onName={(name) => open(addMission(draft, name))} />
      </div>
    </CardDialog>
  );
}
