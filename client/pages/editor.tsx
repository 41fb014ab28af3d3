import { PlaytestScreenContext } from "../board/local/playtest-screen.ts";
import { PublishDialog } from "../features/packs/publish-dialog.tsx";
import { PlaytestScreen } from "../features/playtest/playtest-screen.tsx";
import { workshop } from "../games/registry.ts";
import { Lazy } from "../ui/page/lazy.tsx";

export function EditorPage() {
  return (
    <PlaytestScreenContext.Provider value={PlaytestScreen}>
      <Lazy load={workshop.editor}>{(Editor) => <Editor PublishDialog={PublishDialog} />}</Lazy>
    </PlaytestScreenContext.Provider>
  );
}
