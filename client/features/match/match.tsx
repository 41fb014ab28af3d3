import { useEffect, useMemo, useState } from "preact/hooks";
import { differencesIn } from "../../../shared/engine/house-rules.ts";
import { must } from "../../../shared/util/collections.ts";
import { OverBoard } from "../../board/hud/over-board.tsx";
import { preloadRenderer } from "../../board/viewport/load-renderer.ts";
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
import { SessionContext, useMatch } from "./context.ts";
import { StatusBar } from "./controls/status-bar.tsx";
import { MatchHeader } from "./header.tsx";
import { Playing } from "./playing/playing.tsx";
import { Seating } from "./seating/seating.tsx";
import { WithPack } from "./seating/with-pack.tsx";
import { RestoreNotice, Toasts } from "./toasts.tsx";
import "../../board/page.css";

/** Connected to the match for as long as it is rendered. */
export function Match({ code }: { readonly code: string }) {
  const session = useMemo(() => new MatchSession(code), [code]);
  useEffect(() => session.open(), [session]);
  useEffect(preloadRenderer, []);

  const { closeReason, isReconnecting, joinRefusal } = session.connection;
  const view = session.view.value;
  if (outdated.value) return <Outdated />;
  if (closeReason.value)
    return <JoinRefused matchCode={code} refusal={closeReason.value} hadJoined={view !== undefined} />;
  if (view) {
    return (
      <SessionContext.Provider value={session}>
        <JoinedMatch />
      </SessionContext.Provider>
    );
  }
  if (joinRefusal.value?.code === "too-many") return <RateLimited refusal={joinRefusal.value} />;
  const trouble =
    joinRefusal.value?.code === "store-down"
      ? "The server cannot reach its store"
      : "The server is not answering";
  return (
    <>
      <SiteHeader />
      <Waiting>{isReconnecting.value ? `${trouble}. Still trying` : "Finding the table"}</Waiting>
    </>
  );
}

function JoinedMatch() {
  const { session, view } = useMatch();
  const [myTurn, setMyTurn] = useState(false);
  useDismissedNotifications(view.code, myTurn);
  const [menuOpen, setMenuOpen] = useState(false);
  useRequeueAfterNoShow(view, session.mySeat.value);

  const entry = must(findGame(view.game), `view of ${view.game}`);
  const match = session.match.value;
  const restore = session.restore.value;
  const content = match?.table.value.content;
  const differences = useMemo(() => (content ? differencesIn(content) : []), [content]);
  return (
    <WithRulesDrawer entry={entry} differences={differences}>
      {(openRules) => (
        <div class="board-page">
          <MatchHeader
            title={entry.title}
            myTurn={myTurn}
            differences={differences.length}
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
                  <StatusBar game={gameView.game} menuOpen={menuOpen} onMenu={setMenuOpen} />
                  <Playing key={restore?.number} gameView={gameView} match={match} onTurn={setMyTurn} />
                </>
              ) : (
                <WithPack gameView={gameView}>
                  {(packed) => <Seating entry={entry} gameView={packed} />}
                </WithPack>
              )
            }
          </Lazy>
          <Toasts />
        </div>
      )}
    </WithRulesDrawer>
  );
}
