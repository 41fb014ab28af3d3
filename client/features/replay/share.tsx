import type { Replay } from "../../../shared/engine/replay/file.ts";
import { useSharedOrigin } from "../../net/origin.ts";
import { CopyField } from "../../ui/copy-field.tsx";
import { DownloadButton } from "./download-button.tsx";
import { replayPath } from "./path.ts";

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
