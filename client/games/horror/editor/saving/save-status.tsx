import check from "~icons/game-icons/check-mark";
import { downloadPack } from "../../../../platform/download-pack.ts";
import { Icon } from "../../../../ui/display/icon.tsx";
import { Button } from "../../../../ui/forms/button.tsx";
import { useListener } from "../../../../ui/hooks.ts";
import type { Autosave } from "./autosave.ts";
import { isOverLimit, syncRefusal, syncSoon } from "./background-sync.ts";
import "../../../../ui/page/banner.css";

interface SaveProps {
  readonly autosave: Autosave;
}

export function SavedMark({ autosave }: SaveProps) {
  const { inBrowser, withProfile } = autosave.kept.value;
  if (!inBrowser && !withProfile) return <span class="saved-mark error-text">Not saved</span>;
  return (
    <span class="saved-mark hint">
      <Icon svg={check} /> {withProfile ? "Saved to your profile" : "Saved on this device"}
    </span>
  );
}

function troubleWith({ kept }: Autosave): string | undefined {
  const { inBrowser, withProfile } = kept.value;
  const refusal = withProfile ? undefined : syncRefusal.value;
  if (inBrowser)
    return refusal && isOverLimit(refusal)
      ? `This draft is only on this device. ${refusal.message}`
      : undefined;
  return refusal
    ? `This draft is not saved, as this browser's storage is full or blocked. ${refusal.message}`
    : "This browser's storage is full or blocked, so changes are saved only to your profile, after a few seconds.";
}

/** Says when a draft is at risk, and offers its file. */
export function SaveWarning({ autosave }: SaveProps) {
  useListener(window, "beforeunload", (event) => {
    const { exists, inBrowser, withProfile } = autosave.kept.peek();
    if (exists && !inBrowser && !withProfile) event.preventDefault();
  });
  function restore() {
    autosave.save();
    syncSoon();
  }
  const { exists } = autosave.kept.value;
  const trouble = exists
    ? troubleWith(autosave)
    : "This draft was deleted in another tab, or on another device.";
  if (!trouble) return null;
  return (
    <div class="banner" role="alert">
      <p>{trouble}</p>
      {exists ? (
        <Button onClick={() => downloadPack(autosave.draft.pack.peek())}>Download</Button>
      ) : (
        <Button onClick={restore}>Keep it</Button>
      )}
    </div>
  );
}
