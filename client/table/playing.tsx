import { useLayoutEffect, useMemo } from "preact/hooks";
import type { MatchView } from "../../shared/protocol.ts";
import type { GameView } from "../game-view.ts";
import type { Match } from "../net/match.ts";
import type { TableSession } from "../net/table-session.ts";
import { DayBar } from "./day-bar.tsx";
import { EndScreen } from "./end-screen.tsx";
import { LogPanel } from "./log-panel.tsx";
import { SinceYouLeft } from "./since-you-left.tsx";
import { watchTurn } from "./turn-bell.ts";
import "./playing.css";

interface PlayingProps {
  readonly gameView: GameView;
  readonly match: Match;
  readonly absence: TableSession["absence"];
  readonly view: MatchView;
  readonly onTurn: (mine: boolean) => void;
}

/** The table from the start onwards. */
export function Playing({ gameView, match, absence, view, onTurn }: PlayingProps) {
  const { game, Board } = gameView;
  useLayoutEffect(() => watchTurn(game, match, onTurn), [game, match, onTurn]);
  // The board follows the match by itself, and need not be rendered again when someone comes or goes.
  const board = useMemo(
    () => (
      <Board session={match}>
        <LogPanel game={game} log={match.log} table={match.table} absence={absence} />
      </Board>
    ),
    [Board, game, match, absence],
  );
  return (
    <>
      <EndScreen gameView={gameView} match={match} view={view} />
      {view.midnight !== undefined && (
        <DayBar midnight={view.midnight} seated={match.mySeat.value !== undefined} />
      )}
      {absence.value && (
        <SinceYouLeft key={absence.value.backAt} game={game} match={match} absence={absence.value} />
      )}
      <main class="playing">{board}</main>
    </>
  );
}
