import { useCallback, useState } from "preact/hooks";
import arrow from "~icons/game-icons/save-arrow";
import share from "~icons/game-icons/share";
import { download } from "../../../../platform/download.ts";
import { CardDialog } from "../../../../ui/dialogs/dialog.tsx";
import { Icon } from "../../../../ui/display/icon.tsx";
import { Button } from "../../../../ui/forms/button.tsx";
import { CopyField } from "../../../../ui/forms/copy-field.tsx";
import { useSettled } from "../../../../ui/hooks.ts";
import { describePicture, PICTURE, paintPicture, type Subject } from "./picture.ts";
import "./share-picture.css";

/** The content policy allows an image a `data:` address, but not a `blob:` one. */
async function pictureOf(subject: Subject) {
  const src = (await paintPicture(subject)).toDataURL("image/png");
  const bytes = Uint8Array.from(atob(src.slice(src.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));
  const name = `Holdout ${subject.game}.png`.toLowerCase().replaceAll(" ", "-");
  return { src, file: new File([bytes], name, { type: "image/png" }) };
}

/** Neither the picture nor what goes with it holds the match's code, which would let anyone in. */
export function SharePicture({ onClose, ...subject }: Subject & { readonly onClose: () => void }) {
  const painted = useSettled(useCallback(() => pictureOf(subject), [subject.story]));
  const picture = painted?.status === "fulfilled" ? painted.value : undefined;
  const description = describePicture(subject);
  return (
    <CardDialog title="Share a picture" class="dialog-column share-picture" onClose={onClose}>
      {picture ? (
        <>
          <img src={picture.src} alt={description} {...PICTURE} />
          <Offers file={picture.file} text={subject.summary} />
        </>
      ) : (
        <p class="end-untold soft" role="status">
          {painted ? "This browser could not paint the picture." : "Painting the picture"}
        </p>
      )}
      <CopyField label="The picture in words" value={description} rows={2} />
    </CardDialog>
  );
}

function Offers({ file, text }: { readonly file: File; readonly text: string }) {
  const [hasFailed, setFailed] = useState(false);
  const data = { files: [file], text };
  // Plain HTTP has no Web Share API, and some browsers that have it share no files.
  const canShare = "canShare" in navigator && navigator.canShare(data);

  function send() {
    setFailed(false);
    // The player closed the share sheet, or pressed again while it was open.
    navigator
      .share(data)
      .catch(({ name }) => setFailed(name !== "AbortError" && name !== "InvalidStateError"));
  }

  return (
    <div class="share-picture-offers">
      {canShare && (
        <Button primary onClick={send}>
          <Icon svg={share} /> Share
        </Button>
      )}
      <Button primary={!canShare} onClick={() => download(file)}>
        <Icon svg={arrow} /> Download
      </Button>
      {hasFailed && (
        <p class="error-text action-error" role="alert">
          This browser did not share the picture. Download it instead.
        </p>
      )}
    </div>
  );
}
