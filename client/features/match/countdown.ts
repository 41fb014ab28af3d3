import { useRef } from "preact/hooks";
import type { MatchView } from "../../../shared/protocol/match.ts";
import type { MatchSession } from "../../net/match-session.ts";
import { serverTime } from "../../net/server-time.ts";
import { useTimeLeft } from "../../ui/display/time-left.tsx";

interface Countdown {
  readonly left: number;
  /** Whether it stands still, as the match is paused or the server or its store is away. */
  readonly isStopped: boolean;
}

/** The milliseconds until a deadline that stands still in a pause or an outage. */
export function useCountdown({ view: { value: view }, connection }: MatchSession, until: number): Countdown {
  // From a dropped connection until a new one has replaced the view.
  const disconnected = useRef<{ view: MatchView | undefined; at: number } | undefined>(undefined);
  if (disconnected.current?.view !== view) disconnected.current = undefined;
  if (connection.isReconnecting.value) disconnected.current ??= { view, at: serverTime() };

  const running = useTimeLeft(until);
  const most = until - (view?.clocksResumeAt ?? Number.NEGATIVE_INFINITY);
  const stoppedAt = view?.clocksStoppedAt ?? disconnected.current?.at;
  const left = stoppedAt === undefined ? running : Math.max(0, until - stoppedAt);
  return { left: Math.min(left, most), isStopped: stoppedAt !== undefined };
}
