import arrow from "~icons/game-icons/save-arrow";
import { fileNameOf, type Replay, writeReplay } from "../../../shared/engine/replay/file.ts";
import { Icon } from "../../ui/icon.tsx";

export function DownloadButton({ replay }: { readonly replay: Replay }) {
  const download = () => {
    const href = URL.createObjectURL(new Blob([writeReplay(replay)], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: fileNameOf(replay) }).click();
    URL.revokeObjectURL(href);
  };
  return (
    <button type="button" class="button" onClick={download}>
      <Icon svg={arrow} /> Download the file
    </button>
  );
}
