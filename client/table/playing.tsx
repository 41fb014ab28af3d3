import { useMemo } from "preact/hooks";
import type { MatchView } from "../../shared/protocol.ts";
import type { GameView } from "../game-view.ts";
import type { Match } from "../net/match.ts";
import type { MatchLog } from "../net/match-log.ts";
import { EndScreen } from "./end-screen.tsx";
import { LogPanel } from "./log-panel.tsx";
import "./playing.css";

interface PlayingProps {
  readonly gameView: GameView;
  readonly match: Match;
  readonly log: MatchLog;
  readonly view: MatchView;
}

/** The table from the start onwards. */
export function Playing({ gameView, match, log, view }: PlayingProps) {
  const { game, Board } = gameView;
  // The board follows the match by itself, and need not be rendered again when someone comes or goes.
  const board = useMemo(
    () => (
      <Board session={match}>
        <LogPanel game={game} log={log} table={match.table} />
      </Board>
    ),
    [Board, game, match, log],
  );
  return (
    <>
      <EndScreen gameView={gameView} match={match} view={view} />
      <main class="playing">{board}</main>
    </>
  );
}
