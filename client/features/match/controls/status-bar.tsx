import { useState } from "preact/hooks";
import type { Game } from "../../../../shared/engine/game.ts";
import { OverBoard } from "../../../board/hud/over-board.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import { useMatch } from "../context.ts";
import { Clocks } from "./clocks.tsx";
import { MatchMenu } from "./menu.tsx";
import { type Prompt, promptsOf } from "./prompts.ts";
import { rosterOf } from "./roster.ts";
import "../../../ui/page/banner.css";

interface StatusBarProps {
  readonly game: Game;
  readonly menuOpen: boolean;
  readonly onMenu: (open: boolean) => void;
}

/** Over the board: the clocks, and one prompt at a time. The rest is in the menu, to leave the board its room. */
export function StatusBar({ game, menuOpen, onMenu }: StatusBarProps) {
  const { session, view } = useMatch();
  const table = session.match.value?.table.value;
  if (!table) return null;
  const roster = rosterOf(game, view, table, session.mySeat.value);
  return (
    <>
      <div class={view.settings.clock === "turn" && view.midnight === undefined ? "clock-row" : undefined}>
        <Clocks roster={roster} />
      </div>
      <OverBoard>
        <FirstPrompt prompts={promptsOf(session, view, roster, () => onMenu(true))} />
      </OverBoard>
      {menuOpen && <MatchMenu game={game} roster={roster} onClose={() => onMenu(false)} />}
    </>
  );
}

function FirstPrompt({ prompts }: { readonly prompts: readonly Prompt[] }) {
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  // A dismissal ends with its prompt, so that the prompt shows if it comes up again.
  const stillDismissed = dismissed.filter((away) => prompts.some(({ key }) => key === away));
  if (stillDismissed.length < dismissed.length) setDismissed(stillDismissed);

  const prompt = prompts.find(({ key }) => !stillDismissed.includes(key));
  return (
    <div role="status">
      {prompt && (
        <div class="banner">
          <p>{prompt.text}</p>
          {prompt.action && (
            <Button primary={prompt.isPersistent} onClick={prompt.action.run}>
              {prompt.action.label}
            </Button>
          )}
          {!prompt.isPersistent && (
            <Button quiet aria-label="Dismiss" onClick={() => setDismissed([...stillDismissed, prompt.key])}>
              ×
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
