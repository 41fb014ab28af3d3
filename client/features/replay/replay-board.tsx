import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import type { GameView } from "../../game-view.ts";
import { Notice } from "../../ui/notice.tsx";
import { LogPanel } from "../log/log-panel.tsx";
import type { ReplayPlayer } from "./player.ts";

interface ReplayBoardProps {
  readonly gameView: GameView;
  readonly player: ReplayPlayer;
}

/** An edited file can follow every event and still hold something that a board cannot draw. */
export function ReplayBoard({ gameView: { game, Board }, player }: ReplayBoardProps) {
  const [failed, setFailed] = useState(false);
  const [thrown] = useErrorBoundary();
  useEffect(() => {
    // The canvas is drawn outside Preact, so its faults reach only the window.
    const onError = ({ error }: ErrorEvent) => error && setFailed(true);
    addEventListener("error", onError);
    return () => removeEventListener("error", onError);
  }, []);

  if (failed || thrown) {
    return (
      <Notice title="This replay cannot be drawn" retry>
        The board failed to show it. If it came from a file, that may have been edited.
      </Notice>
    );
  }
  return (
    <Board session={player}>
      <LogPanel game={game} log={player.log} table={player.table} />
    </Board>
  );
}
