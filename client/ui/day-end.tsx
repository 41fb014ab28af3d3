import { inMinutes, MINUTE_MS, useTimeLeft } from "./time-left.ts";

const LOCAL_TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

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
      {left === 0 ? "any moment now" : `in\u00a0${inMinutes(left)}`}
    </span>
  );
}
