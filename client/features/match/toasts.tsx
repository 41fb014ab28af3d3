import "../../ui/page/banner.css";
import unplugged from "~icons/game-icons/unplugged";
import "./toasts.css";
import { type ComponentChildren, createPortal } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { MatchView } from "../../../shared/protocol/match.ts";
import { OverBoard } from "../../board/hud/over-board.tsx";
import { topDialog } from "../../ui/dialogs/dialog.tsx";
import { Icon } from "../../ui/display/icon.tsx";
import { RefusalText } from "../../ui/display/rule-link.tsx";
import { Button } from "../../ui/forms/button.tsx";
import { useTimeout } from "../../ui/hooks.ts";
import { useMatch } from "./context.ts";

const READING_MS = 6_000;

/** What the player must know at once: a lost connection or store, a new role, and why something was refused. */
export function Toasts() {
  const { session, view } = useMatch();
  const news = useNews();
  const refusal = session.refusal.value;
  const joinRefusal = session.connection.joinRefusal.value;
  const isOutdated = refusal?.code === "paused" && !view.paused;
  const shown =
    (isOutdated ? undefined : refusal) ?? (joinRefusal?.code === "store-down" ? joinRefusal : undefined);
  // An outage stays on show until something gets through.
  const expiring = refusal?.code === "store-down" ? undefined : refusal;
  useTimeout(expiring, READING_MS, () => (session.refusal.value = undefined));

  return (
    <OnTop>
      <div class="toasts">
        <div role="status">
          {session.connection.isReconnecting.value && (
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

function useNews(): string | undefined {
  const { session, view } = useMatch();
  const me = session.connection.player.value;
  const last = useRef(view);
  const [news, setNews] = useState<string>();
  useEffect(() => {
    const latest = me && newsFor(me, last.current, view);
    last.current = view;
    if (latest) setNews(latest);
  }, [me, view]);
  useTimeout(news, READING_MS, () => setNews(undefined));
  return news;
}

/** Says why the match has gone back to an earlier `version`. */
export function RestoreNotice({ version }: { readonly version: number }) {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <div class="banner">
      <p>
        {version === 0
          ? "The server was restored from a backup. This table went back to before its start, and has new dice."
          : `The server was restored from a backup. The match went back to action ${version}, and has new dice from there.`}
      </p>
      <Button quiet aria-label="Dismiss" onClick={() => setDismissed(true)}>
        ×
      </Button>
    </div>
  );
}

/** What one player should be told of a change to the match that they might otherwise miss. */
function newsFor(me: string, before: MatchView, after: MatchView): string | undefined {
  const seatIn = ({ seats }: MatchView) => seats.find(({ player }) => player === me);
  const [held, holds] = [seatIn(before), seatIn(after)];
  if (after.host === me && before.host !== me) return "You are now the host of this table.";
  if (before.status !== "playing") return undefined;
  if (holds && !held) return "You have been given a seat. You are in the match.";
  if (held && !holds) return "Your seat has been given to someone else. You can stay and watch.";
  return undefined;
}
