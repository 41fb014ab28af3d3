import { useEffect } from "preact/hooks";
import { serverTime } from "../../net/server-time.ts";
import { useRerender } from "../hooks.ts";

export const SECOND_MS = 1_000;
const MINUTE_MS = 60 * SECOND_MS;
const HOUR_MS = 60 * MINUTE_MS;

/** The milliseconds until a time on the server's clock. Renders again as each whole `step` of them passes. */
export function useTimeLeft(until: number, step = SECOND_MS): number {
  const rerender = useRerender();
  const left = Math.max(until - serverTime(), 0);
  useEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(rerender, left % step || step);
    return () => clearTimeout(timer);
  });
  return left;
}

/** "5 h 30 min", rounded up, and never broken across lines. */
function formatMinutes(milliseconds: number): string {
  const minutes = Math.ceil(milliseconds / MINUTE_MS);
  const hours = minutes < 60 ? [] : [Math.floor(minutes / 60), "h"];
  return [...hours, minutes % 60, "min"].join("\u00a0");
}

/** "1:05", rounded up so that it shows zero only when the time is up. Over an hour, seconds do not matter. */
export function formatCountdown(milliseconds: number): string {
  if (milliseconds > HOUR_MS) return formatMinutes(milliseconds);
  return formatSeconds(Math.ceil(milliseconds / SECOND_MS));
}

export function formatSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export const LOCAL_TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
export const DATE_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

interface DayEndProps {
  readonly midnight: number;
  /** The day's number, where nothing nearby shows it. */
  readonly day?: number;
}

/** Midnight UTC on the player's own clock, and the time left until then. */
export function DayEnd({ midnight, day }: DayEndProps) {
  const left = useTimeLeft(midnight, MINUTE_MS);
  return (
    <span>
      {day === undefined ? "Day" : `Day ${day}`} ends at{" "}
      <time dateTime={new Date(midnight).toISOString()}>{LOCAL_TIME.format(midnight)}</time>,{" "}
      {left === 0 ? "any moment now" : `in\u00a0${formatMinutes(left)}`}
    </span>
  );
}
