import { useEffect, useState } from "preact/hooks";

const MINUTE_MS = 60_000;
const LOCAL_TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

/** Midnight UTC on the player's own clock, and the time left until then. */
export function DayEnd({ midnight }: { readonly midnight: number }) {
  const [, setTicks] = useState(0);
  const left = Math.max(midnight - Date.now(), 0);
  useEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), left % MINUTE_MS || MINUTE_MS);
    return () => clearTimeout(timer);
  });
  return (
    <span>
      Day ends at{" "}
      <time dateTime={new Date(midnight).toISOString()} title="Midnight UTC">
        {LOCAL_TIME.format(midnight)}
      </time>
      , {inWords(Math.ceil(left / MINUTE_MS))}
    </span>
  );
}

function inWords(minutes: number): string {
  if (minutes === 0) return "any moment now";
  return minutes < 60 ? `in ${minutes} min` : `in ${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
