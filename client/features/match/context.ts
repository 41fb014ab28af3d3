import { createContext } from "preact";
import { useContext, useRef } from "preact/hooks";
import type { MatchView } from "../../../shared/protocol/match.ts";
import { must } from "../../../shared/util/collections.ts";
import type { MatchSession } from "../../net/match-session.ts";
import { serverTime } from "../../net/server-time.ts";
import { useTimeLeft } from "../../ui/display/time-left.tsx";

export const SessionContext = createContext<MatchSession | undefined>(undefined);

/** The joined match that a component is part of. It renders again at each change of the view. */
export function useMatch(): { readonly session: MatchSession; readonly view: MatchView } {
  const session = must(useContext(SessionContext), "match session");
  return { session, view: must(session.view.value, "view of the match") };
}

interface Countdown {
  readonly left: number;
  /** Whether it stands still, as the match is paused or the server or its store is away. */
  readonly isStopped: boolean;
}

/** The milliseconds until a deadline that stands still in a pause or an outage. */
export function useCountdown(until: number): Countdown {
  const { session, view } = useMatch();
  // From a dropped connection until a new one has replaced the view.
  const disconnected = useRef<{ view: MatchView; at: number } | undefined>(undefined);
  if (disconnected.current?.view !== view) disconnected.current = undefined;
  if (session.connection.isReconnecting.value) disconnected.current ??= { view, at: serverTime() };

  const running = useTimeLeft(until);
  const most = until - (view.clocksResumeAt ?? Number.NEGATIVE_INFINITY);
  const stoppedAt = view.clocksStoppedAt ?? disconnected.current?.at;
  const left = stoppedAt === undefined ? running : Math.max(0, until - stoppedAt);
  return { left: Math.min(left, most), isStopped: stoppedAt !== undefined };
}
