import { computed } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { fromFile } from "../../../shared/engine/replay/file.ts";
import { type Company, CompanyContext } from "../../board/company.ts";
import type { GameView } from "../../game-view.ts";
import { refusalOf } from "../../net/http.ts";
import type { TableSession } from "../../net/match-session.ts";
import { fetchReplay } from "../../net/matches.ts";
import { chatOf } from "../chat/chat.ts";
import { ChatPanel } from "../chat/chat-panel.tsx";
import { awaitsFocus } from "../chat/draft.ts";
import { TablePings } from "../chat/pings.ts";
import { LogPanel } from "../log/log-panel.tsx";
import { Rewind } from "../replay/rewind.ts";
import { Transport } from "../replay/transport.tsx";
import type { Match } from "./playing/live-match.ts";

interface LiveBoardProps {
  readonly gameView: GameView;
  readonly session: TableSession;
  readonly match: Match;
  readonly code: string;
}

/** A game's board with its log, chat and pings, and a spectator's way back through the match. */
export function LiveBoard({ gameView: { game, Board }, session, match, code }: LiveBoardProps) {
  const pings = useMemo(() => new TablePings(session), [session]);
  useLayoutEffect(() => pings.listen(), [pings]);
  const rewind = useMemo(
    () => new Rewind(game, match, () => fetchReplay(code).then(fromFile)),
    [game, match, code],
  );
  useLayoutEffect(() => rewind.start(), [rewind]);

  // The board follows the match by itself, and need not be rendered again when someone comes or goes.
  const board = useMemo(() => {
    const company: Company = {
      seated: computed(() => match.mySeat.value !== undefined),
      paused: match.paused,
      chat: <ChatPanel session={session} />,
      opensOnChat: awaitsFocus(chatOf(session)),
      unread: chatOf(session).unread,
      pings,
      stepBack: () =>
        rewind.stepBack().catch((error) => {
          session.refusal.value = { ...refusalOf(error) };
        }),
    };
    return (
      <CompanyContext.Provider value={company}>
        <Board session={rewind}>
          <LogPanel game={game} log={rewind.log} table={rewind.table} absence={session.absence} />
        </Board>
      </CompanyContext.Provider>
    );
  }, [Board, game, session, match, rewind, pings]);

  const past = rewind.past.value;
  return (
    <>
      <main class={past ? "playing playing-past" : "playing"} aria-label="The match">
        {board}
      </main>
      {past && (
        <Transport player={past}>
          <button type="button" class="button button-primary" onClick={() => rewind.goLive()}>
            Return to live
          </button>
        </Transport>
      )}
    </>
  );
}
