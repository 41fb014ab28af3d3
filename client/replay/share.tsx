import { useRef, useState } from "preact/hooks";
import type { Replay } from "../../shared/replay/file.ts";
import { copyField } from "../ui/copy.ts";
import { DownloadButton } from "./download-button.tsx";
import { replayPath } from "./path.ts";

interface ShareProps {
  readonly replay: Replay;
  /** Undefined for a file, which has no link. */
  readonly moment: number | undefined;
}

export function Share({ replay, moment }: ShareProps) {
  return (
    <div class="replay-card">
      <h2>Share this replay</h2>
      {moment !== undefined && (
        <>
          <Link label="Link to this moment" path={replayPath(replay.code, moment)} />
          <Link label="Link to the whole match" path={replayPath(replay.code)} />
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

function Link({ label, path }: { readonly label: string; readonly path: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [caption, setCaption] = useState("Copy");
  async function copy() {
    setCaption(field.current && (await copyField(field.current)) ? "Copied" : "Selected");
  }
  return (
    <div class="replay-link">
      <label class="field">
        {label}
        <input ref={field} class="input" readOnly value={location.origin + path} />
      </label>
      <button type="button" class="button" aria-live="polite" onClick={copy}>
        {caption}
      </button>
    </div>
  );
}
