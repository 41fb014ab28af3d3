import { useEffect, useMemo, useState } from "preact/hooks";
import type { MatchView } from "../../../shared/protocol/match.ts";
import { must } from "../../../shared/util/collections.ts";
import { OverBoard } from "../../board/hud/over-board.tsx";
import { findGame } from "../../games/registry.ts";
import { outdated } from "../../net/build.ts";
import { MatchSession } from "../../net/match-session.ts";
import { Lazy } from "../../ui/page/lazy.tsx";
import { Waiting } from "../../ui/page/notice.tsx";
import { SiteHeader } from "../../ui/page/site-header.tsx";
import { useDismissedNotifications } from "../push/subscription.ts";
import { useRequeueAfterNoShow } from "../queue/requeue.ts";
import { WithRulesDrawer } from "../rulebook/rules-drawer.tsx";
import { JoinRefused, Outdated, RateLimited } from "./closed.tsx";
import { StatusBar } from "./controls/status-bar.tsx";
import { MatchHeader } from "./header.tsx";
import { Playing } from "./playing/playing.tsx";
import { Seating } from "./seating/seating.tsx";
import { RestoreNotice, Toasts } from "./toasts.tsx";
import "../../board/page.css";

/** Connected to the match for as long as it is rendered. */
export function Match({ code }: { readonly code: string }) {
  const session = useMemo(() => new MatchSession(code), [code]);
  useEffect(() => session.open(), [session]);

  const { closeReason: turnedAway, isReconnecting: interrupted, joinRefusal: obstacle } = session.connection;
  const view = session.view.value;
  if (outdated.value) return <Outdated />;
  if (turnedAway.value)
    return <JoinRefused matchCode={code} refusal={turnedAway.value} hadJoined={view !== undefined} />;
  if (view) return <JoinedMatch session={session} view={view} />;
  if (obstacle.value?.code === "too-many") return <RateLimited refusal={obstacle.value} />;
  const trouble =
    obstacle.value?.code === "store-down"
      ? "The server cannot reach its store"
      : "The server is not answering";
  return (
    <>
      <SiteHeader />
      <Waiting>{interrupted.value ? `${trouble}. Still trying` : "Finding the table"}</Waiting>
    </>
  );
}

function JoinedMatch({ session, view }: { readonly session: MatchSession; readonly view: MatchView }) {
  const [myTurn, setMyTurn] = useState(false);
  useDismissedNotifications(view.code, myTurn);
  const [menuOpen, setMenuOpen] = useState(false);
  useRequeueAfterNoShow(view, session.mySeat.value);

  const entry = must(findGame(view.game), `view of ${view.game}`);
  const match = session.match.value;
  const restore = session.restore.value;
  return (
    <WithRulesDrawer entry={entry}>
      {(openRules) => (
        <div class="table-page">
          <MatchHeader
            title={entry.title}
            session={session}
            view={view}
            myTurn={myTurn}
            onRules={openRules}
            onMenu={() => setMenuOpen(true)}
          />
          <OverBoard>
            <div role="status">
              {restore && <RestoreNotice key={restore.number} version={restore.version} />}
            </div>
          </OverBoard>
          <Lazy load={entry.view}>
            {(gameView) =>
              match ? (
                <>
                  <StatusBar
                    session={session}
                    game={gameView.game}
                    menuOpen={menuOpen}
                    onMenu={setMenuOpen}
                  />
                  <Playing
                    key={restore?.number}
                    gameView={gameView}
                    match={match}
                    session={session}
                    view={view}
                    onTurn={setMyTurn}
                  />
                </>
              ) : (
                <Seating entry={entry} gameView={gameView} session={session} view={view} />
              )
            }
          </Lazy>
          <Toasts session={session} />
        </div>
      )}
    </WithRulesDrawer>
  );
}
