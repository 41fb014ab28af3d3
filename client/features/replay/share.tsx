import arrow from "~icons/game-icons/save-arrow";
import { fileNameOf, type Replay, writeReplay } from "../../../shared/engine/replay/file.ts";
import { replayPath } from "../../../shared/protocol/paths.ts";
import { useSharedOrigin } from "../../net/origin.ts";
import { download } from "../../platform/download.ts";
import { CardDialog } from "../../ui/dialogs/dialog.tsx";
import { Icon } from "../../ui/display/icon.tsx";
import { Button } from "../../ui/forms/button.tsx";
import { CopyField } from "../../ui/forms/copy-field.tsx";

interface ShareDialogProps {
  readonly replay: Replay;
  /** Undefined for a file, which has no link. */
  readonly moment: number | undefined;
  readonly onClose: () => void;
}

export function ShareDialog({ replay, moment, onClose }: ShareDialogProps) {
  const { origin } = useSharedOrigin();
  const save = () =>
    download(new File([writeReplay(replay)], fileNameOf(replay), { type: "application/json" }));
  return (
    <CardDialog title="Share this replay" onClose={onClose}>
      {moment !== undefined && (
        <>
          <CopyField label="Link to this moment" value={origin + replayPath(replay.code, moment)} />
          <CopyField label="Link to the whole match" value={origin + replayPath(replay.code)} />
        </>
      )}
      <Button onClick={save}>
        <Icon svg={arrow} /> Download the file
      </Button>
      <p class="soft">
        Any Holdout can open the file, from its home page.
        {replay.seed === undefined && " The match is not over, so the file holds no secret."}
      </p>
    </CardDialog>
  );
}
