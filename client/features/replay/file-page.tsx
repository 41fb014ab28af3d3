import { useState } from "preact/hooks";
import spool from "~icons/game-icons/film-spool";
import { invalidReplay } from "../../../shared/engine/replay/file.ts";
import type { ParsedReplay } from "../../../shared/engine/replay/parse.ts";
import { playBack } from "../../../shared/engine/replay/playback.ts";
import { MAX_REPLAY_BYTES, readReplay } from "../../../shared/engine/replay/read.ts";
import { GAMES } from "../../../shared/games/registry.ts";
import { refusalOf } from "../../net/http.ts";
import { Icon } from "../../ui/display/icon.tsx";
import { SiteHeader } from "../../ui/page/site-header.tsx";
import { Viewer } from "./viewer.tsx";
import "../../ui/page/notice.css";

async function replayFrom(file: File): Promise<ParsedReplay> {
  // One byte past the limit is enough to tell that a file is too big.
  const bytes = await file
    .slice(0, MAX_REPLAY_BYTES + 1)
    .arrayBuffer()
    .catch(() => Promise.reject(invalidReplay("The browser cannot read that file")));
  const read = readReplay(new Uint8Array(bytes), GAMES);
  playBack(read.game, read.replay);
  return read;
}

/** Opens a downloaded replay, without sending it anywhere. */
export function ReplayFilePage() {
  const [opened, setOpened] = useState<ParsedReplay>();
  const [failure, setFailure] = useState<string>();
  if (opened) return <Viewer {...opened} />;

  function open(file: File | undefined) {
    if (file)
      replayFrom(file).then(setOpened, (error) => setFailure(`${file.name}: ${refusalOf(error).message}`));
  }
  function onDrop(event: DragEvent) {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  }
  function onChoose({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    open(input.files?.[0]);
    // So that the same file, once mended, can be chosen again.
    input.value = "";
  }
  return (
    <>
      <SiteHeader title="Open a replay" />
      <main class="notice replay-open" onDragOver={(event) => event.preventDefault()} onDrop={onDrop}>
        <Icon svg={spool} />
        <h1>Open a replay</h1>
        <p class="soft">Choose a downloaded match, or drop it here. The file stays on this device.</p>
        <label class="button button-primary">
          Choose a file
          <input class="visually-hidden" type="file" accept=".json,application/json" onChange={onChoose} />
        </label>
        <p class="dice-verdict dice-verdict-failed" role="alert">
          {failure}
        </p>
      </main>
    </>
  );
}
