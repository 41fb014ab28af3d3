import { PlaytestScreenContext } from "../board/local/playtest-screen.ts";
import { PublishDialog } from "../features/packs/publish-dialog.tsx";
import { PlaytestScreen } from "../features/playtest/playtest-screen.tsx";
import { EditorPage as HorrorEditor } from "../games/horror/editor/editor-page.tsx";

export function EditorPage() {
  return (
    <PlaytestScreenContext.Provider value={PlaytestScreen}>
      <HorrorEditor PublishDialog={PublishDialog} />
    </PlaytestScreenContext.Provider>
  );
}
