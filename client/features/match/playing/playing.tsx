import { useEffect, useLayoutEffect } from "preact/hooks";
import type { MatchView } from "../../../../shared/protocol/match.ts";
import { OverBoard } from "../../../board/hud/over-board.tsx";
import type { GameView } from "../../../game-view.ts";
import type { TableSession } from "../../../net/match-session.ts";
import { announce } from "../../../ui/announcer.ts";
import { catchFocus } from "../../../ui/focus.ts";
import { narrate } from "../../log/narration.ts";
import { EndScreen } from "../ending/end-screen.tsx";
import { LiveBoard } from "../live-board.tsx";
import { DayBar } from "./day-bar.tsx";
import type { Match } from "./live-match.ts";
import { SinceYouLeft } from "./since-you-left.tsx";
import { watchTurn } from "./turn-bell.ts";
import "../../../board/page.css";

interface PlayingProps {
  readonly gameView: GameView;
  readonly match: Match;
  readonly session: TableSession;
  readonly view: MatchView;
  readonly onTurn: (mine: boolean) => void;
}

/** The table from the start onwards. */
export function Playing({ gameView, match, session, view, onTurn }: PlayingProps) {
  const { game } = gameView;
  const { absence } = session;
  useLayoutEffect(() => watchTurn(game, match, onTurn), [game, match, onTurn]);
  useLayoutEffect(() => narrate(game, match, announce), [game, match]);
  useEffect(catchFocus, []);
  return (
    <>
      <EndScreen gameView={gameView} session={session} match={match} view={view} />
      {view.midnight !== undefined && (
        <DayBar midnight={view.midnight} seated={match.mySeat.value !== undefined} />
      )}
      {absence.value && (
        <OverBoard>
          <SinceYouLeft key={absence.value.backAt} game={game} match={match} absence={absence.value} />
        </OverBoard>
      )}
      <LiveBoard gameView={gameView} session={session} match={match} code={view.code} />
    </>
  );
}
