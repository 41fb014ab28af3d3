import arrow from "~icons/game-icons/save-arrow";
import { fileNameOf, type Replay, writeReplay } from "../../../shared/engine/replay/file.ts";
import { replayPath } from "../../../shared/protocol/paths.ts";
import { useSharedOrigin } from "../../net/origin.ts";
import { Icon } from "../../ui/display/icon.tsx";
import { Button } from "../../ui/forms/button.tsx";
import { CopyField } from "../../ui/forms/copy-field.tsx";

interface ShareProps {
  readonly replay: Replay;
  /** Undefined for a file, which has no link. */
  readonly moment: number | undefined;
}

export function Share({ replay, moment }: ShareProps) {
  const { origin } = useSharedOrigin();
  return (
    <div class="replay-card">
      <h2>Share this replay</h2>
      {moment !== undefined && (
        <>
          <CopyField label="Link to this moment" value={origin + replayPath(replay.code, moment)} />
          <CopyField label="Link to the whole match" value={origin + replayPath(replay.code)} />
        </>
      )}
      <DownloadButton replay={replay} />
      <p class="soft">
        Any Holdout can open the file, from its home page.
        {replay.seed === undefined && " The match is not over, so the file holds no secret."}
      </p>
    </div>
  );
}

function DownloadButton({ replay }: { readonly replay: Replay }) {
  const download = () => {
    const href = URL.createObjectURL(new Blob([writeReplay(replay)], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: fileNameOf(replay) }).click();
    URL.revokeObjectURL(href);
  };
  return (
    <Button onClick={download}>
      <Icon svg={arrow} /> Download the file
    </Button>
  );
}
