import { type ComponentChildren, createPortal } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import unplugged from "~icons/game-icons/unplugged";
import { OverBoard } from "../../board/hud/over-board.tsx";
import type { TableSession } from "../../net/match-session.ts";
import { topDialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { RefusalText } from "../../ui/rule-link.tsx";
import { newsFor } from "./news.ts";
import "./toasts.css";

const READING_MS = 6_000;

/** What the player must know at once: a lost connection or store, a new role, and why something was refused. */
export function Toasts({ session }: { readonly session: TableSession }) {
  const news = useNews(session);
  const refusal = session.refusal.value;
  const obstacle = session.connection.obstacle.value;
  const isOutdated = refusal?.code === "paused" && !session.view.value?.paused;
  const shown =
    (isOutdated ? undefined : refusal) ?? (obstacle?.code === "store-down" ? obstacle : undefined);
  useEffect(() => {
    // An outage stays on show until something gets through.
    if (!refusal || refusal.code === "store-down") return;
    const timer = setTimeout(() => {
      session.refusal.value = undefined;
    }, READING_MS);
    return () => clearTimeout(timer);
  }, [session, refusal]);

  return (
    <OnTop>
      <div class="toasts">
        <div role="status">
          {session.connection.interrupted.value && (
            <p class="toast toast-reconnecting">
              <Icon svg={unplugged} /> Reconnecting
              {session.mySeat.value !== undefined && ". Your seat is kept."}
            </p>
          )}
          {session.isStoreDown.value && !shown && (
            <p class="toast toast-outage">
              The server cannot save moves just now. Play goes on as soon as it can.
            </p>
          )}
          {news && <p class="toast">{news}</p>}
        </div>
        <div role="alert">
          {shown && (
            <p class="toast toast-refusal">
              <RefusalText refusal={shown} />
            </p>
          )}
        </div>
      </div>
    </OnTop>
  );
}

/** Nothing outside a modal dialog can be drawn over it or read by a screen reader, so toasts move into it. */
function OnTop({ children }: { readonly children: ComponentChildren }) {
  const dialog = topDialog();
  return dialog ? createPortal(children, dialog) : <OverBoard>{children}</OverBoard>;
}

function useNews(session: TableSession): string | undefined {
  const view = session.view.value;
  const me = session.connection.player.value;
  const last = useRef(view);
  const [news, setNews] = useState<string>();
  useEffect(() => {
    const latest = me && view && last.current && newsFor(me, last.current, view);
    last.current = view;
    if (latest) setNews(latest);
  }, [me, view]);
  useEffect(() => {
    if (!news) return;
    const timer = setTimeout(() => setNews(undefined), READING_MS);
    return () => clearTimeout(timer);
  }, [news]);
  return news;
}
