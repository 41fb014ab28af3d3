import { useEffect, useState } from "preact/hooks";
import anvil from "~icons/game-icons/anvil";
import check from "~icons/game-icons/check-mark";
import hazard from "~icons/game-icons/hazard-sign";
import pencil from "~icons/game-icons/pencil";
import stack from "~icons/game-icons/stack";
import { horror } from "../../../../../shared/games/horror/game.ts";
import { WORKSHOP_PATH } from "../../../../../shared/protocol/drafts.ts";
import type { Publishing } from "../../../../board/publishing.ts";
import { Icon } from "../../../../ui/display/icon.tsx";
import { Button } from "../../../../ui/forms/button.tsx";
import { announce } from "../../../../ui/page/announcer.ts";
import { SiteHeader } from "../../../../ui/page/site-header.tsx";
import { useDraft } from "../draft/context.ts";
import { nameOf, packName } from "../draft/names.ts";
import { checkDraft } from "../faults/checking.ts";
import { describeFaults, FaultDrawer } from "../faults/fault-drawer.tsx";
import type { Autosave } from "../saving/autosave.ts";
import { SavedMark } from "../saving/save-status.tsx";
import { MissionsDialog } from "./missions-dialog.tsx";
import { PackDialog, PackName } from "./pack-dialog.tsx";
import { UndoButtons } from "./undo-buttons.tsx";
import "./editor-header.css";

export function EditorHeader({ autosave, PublishDialog }: Publishing & { readonly autosave: Autosave }) {
  const draft = useDraft();
  const [open, setOpen] = useState<"pack" | "missions" | "faults" | "publish">();
  const close = () => setOpen(undefined);
  const [pack, mission, target] = [draft.pack.value, draft.mission.value, draft.target.value];
  const name = packName(pack);
  const missionName = mission === undefined ? "None" : nameOf(pack, "missions", mission);

  useEffect(() => {
    if (target?.takesFocus && target.path[0] === "name") setOpen("pack");
  }, [target]);

  function publish() {
    checkDraft(draft);
    setOpen(draft.faults.peek().length > 0 ? "faults" : "publish");
  }
  return (
    <>
      <SiteHeader title={`${name} · Workshop`}>
        <h1 class="visually-hidden">Editing {name}</h1>
        <a class="button button-quiet" href={WORKSHOP_PATH} aria-label="Workshop">
          <Icon svg={anvil} /> <span class="editor-wide">Workshop</span>
        </a>
        <Button
          quiet
          class="editor-crumb"
          aria-label={`${name}: name and file`}
          onClick={() => setOpen("pack")}
        >
          <Icon svg={pencil} /> <bdi>{name}</bdi>
        </Button>
        <Button
          quiet
          class="editor-crumb"
          aria-label={`${missionName}: choose or add a mission`}
          onClick={() => setOpen("missions")}
        >
          <Icon svg={stack} /> <bdi>{missionName}</bdi> <span class="editor-more" />
        </Button>
        <SavedMark autosave={autosave} />
        <UndoButtons />
        <FaultsButton onClick={() => setOpen("faults")} />
        <Button primary onClick={publish}>
          Publish
        </Button>
      </SiteHeader>
      {open === "pack" && <PackDialog autosave={autosave} onClose={close} />}
      {open === "missions" && <MissionsDialog onClose={close} />}
      {open === "faults" && <FaultDrawer onClose={close} />}
      {open === "publish" && (
        <PublishDialog game={horror.id} pack={pack} onClose={close}>
          <PackName />
        </PublishDialog>
      )}
    </>
  );
}

function FaultsButton({ onClick }: { readonly onClick: () => void }) {
  const count = useDraft().faults.value.length;
  const words = describeFaults(count);
  useEffect(() => announce(words), [words]);
  return (
    <Button
      quiet
      class={count > 0 ? "editor-faults editor-has-faults" : "editor-faults"}
      aria-label={words}
      onClick={onClick}
    >
      <Icon svg={count > 0 ? hazard : check} /> <span class="editor-roomy">{words}</span>
    </Button>
  );
}
