import { computed } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { fromFile } from "../../../../shared/engine/replay/file.ts";
import type { GameView } from "../../../board/game-view.ts";
import { OverBoard } from "../../../board/hud/over-board.tsx";
import { LiveContext, type LiveState, type Pacing, PacingContext } from "../../../board/live-context.ts";
import { refusalOf } from "../../../net/http.ts";
import type { LiveMatch } from "../../../net/live-match.ts";
import { fetchReplay } from "../../../net/matches.ts";
import { PredictedMatch } from "../../../net/predicted-match.ts";
import { Teamwork } from "../../../net/teamwork.ts";
import { Button } from "../../../ui/forms/button.tsx";
import { focusPageStart } from "../../../ui/input/focus.ts";
import { announce } from "../../../ui/page/announcer.ts";
import { chatOf } from "../../chat/chat.ts";
import { awaitsFocus } from "../../chat/chat-form.tsx";
import { ChatPanel } from "../../chat/chat-panel.tsx";
import { MatchPings } from "../../chat/pings.ts";
import { LogPanel } from "../../log/log-panel.tsx";
import { narrate } from "../../log/narration.ts";
import { PlaybackBar } from "../../replay/playback-bar.tsx";
import { Rewind } from "../../replay/rewind.ts";
import { useMatch } from "../context.ts";
import { EndScreen } from "../ending/end-screen.tsx";
import { PacedMatch } from "../paced-match.ts";
import { DayBar } from "./day-bar.tsx";
import { SinceYouLeft } from "./since-you-left.tsx";
import { watchTurn } from "./turn-bell.ts";

interface PlayingProps {
  readonly gameView: GameView;
  readonly match: LiveMatch;
  readonly onTurn: (mine: boolean) => void;
}

/** The match from its start onwards. */
export function Playing({ gameView, match: source, onTurn }: PlayingProps) {
  const { session, view } = useMatch();
  const { game, isApproach } = gameView;
  const { absence } = session;
  const predicted = useMemo(() => new PredictedMatch(game, source, isApproach), [game, source, isApproach]);
  const match = useMemo(() => new PacedMatch(game, predicted), [game, predicted]);
  useLayoutEffect(() => predicted.start(), [predicted]);
  useLayoutEffect(() => match.start(), [match]);
  useLayoutEffect(() => watchTurn(game, match, onTurn), [game, match, onTurn]);
  useLayoutEffect(() => narrate(game, match, announce), [game, match]);
  useEffect(focusPageStart, []);
  return (
    <>
      <EndScreen gameView={gameView} match={match} />
      {view.midnight !== undefined && (
        <DayBar midnight={view.midnight} seated={match.mySeat.value !== undefined} />
      )}
      {absence.value && (
        <OverBoard>
          <SinceYouLeft key={absence.value.backAt} game={game} match={source} absence={absence.value} />
        </OverBoard>
      )}
      <LiveBoard gameView={gameView} match={match} predicted={predicted} confirmed={source.table} />
    </>
  );
}

interface LiveBoardProps {
  readonly gameView: GameView;
  readonly match: PacedMatch;
  readonly predicted: PredictedMatch;
  /** What the log is worded from. It can name a thing that the board, with a move unanswered, has yet to show. */
  readonly confirmed: LiveMatch["table"];
}

/** A game's board with its log, chat and pings, and a spectator's way back through the match. */
function LiveBoard({ gameView: { game, Board }, match, predicted, confirmed }: LiveBoardProps) {
  const { session, view } = useMatch();
  const { code } = view;
  const pings = useMemo(() => new MatchPings(session), [session]);
  useLayoutEffect(() => pings.listen(), [pings]);
  const team = useMemo(() => new Teamwork(game, session, match.table), [game, session, match]);
  useLayoutEffect(() => team.start(), [team]);
  const rewind = useMemo(
    () => new Rewind(game, match, () => fetchReplay(code).then(fromFile), team),
    [game, match, code, team],
  );
  useLayoutEffect(() => rewind.start(), [rewind]);

  // The board follows the match by itself, and need not be rendered again when someone comes or goes.
  const board = useMemo(() => {
    const live: LiveState = {
      seated: computed(() => match.mySeat.value !== undefined),
      paused: predicted.paused,
      isPending: predicted.isPending,
      chat: <ChatPanel session={session} />,
      opensOnChat: awaitsFocus(chatOf(session)),
      unread: chatOf(session).unread,
      pings,
      stepBack: () =>
        rewind.stepBack().catch((error) => {
          session.refusal.value = { ...refusalOf(error) };
        }),
    };
    const pacing: Pacing = {
      canSkip: computed(() => !rewind.past.value && match.canSkip.value),
      skip: () => match.skip(),
    };
    return (
      <LiveContext.Provider value={live}>
        <PacingContext.Provider value={pacing}>
          <Board session={rewind}>
            <LogPanel game={game} log={rewind.log} table={confirmed} absence={session.absence} />
          </Board>
        </PacingContext.Provider>
      </LiveContext.Provider>
    );
  }, [Board, game, session, match, predicted, confirmed, rewind, pings]);

  const past = rewind.past.value;
  return (
    <>
      <main class={past ? "playing playing-past" : "playing"} aria-label="The match">
        {board}
      </main>
      {past && (
        <PlaybackBar player={past}>
          <Button primary onClick={() => rewind.goLive()}>
            Return to live
          </Button>
        </PlaybackBar>
      )}
    </>
  );
}
