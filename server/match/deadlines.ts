import { SERVER } from "../../shared/game.ts";
import type { Change, Match } from "./match.ts";
import { play } from "./playing.ts";

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const REMINDER_MS = 2 * HOUR_MS;

function midnightIntent({ game, table }: Match) {
  return table && !game.result(table) ? game.midnight(table) : undefined;
}

/** Gives a match the deadlines that it should have. Those that it has already stay as they are. */
export function schedule(match: Match, now: number): Match {
  const isDaily = midnightIntent(match) !== undefined;
  if (isDaily === (match.deadlines.midnight !== undefined)) return match;
  if (!isDaily) return { ...match, deadlines: {} };

  // Counted from now, and not from the last one, so that midnights missed in an outage count as one.
  const midnight = (Math.floor(now / DAY_MS) + 1) * DAY_MS;
  const reminder = midnight - REMINDER_MS;
  return { ...match, deadlines: reminder > now ? { midnight, reminder } : { midnight } };
}

/** The change that the next deadline brings, if one is due. */
export function fallDue(match: Match, now: number): Change | undefined {
  const { midnight, reminder } = match.deadlines;
  const intent = midnight !== undefined && midnight <= now && midnightIntent(match);
  if (intent) return { ...play({ ...match, deadlines: {} }, SERVER, intent), fell: "midnight" };
  if (reminder !== undefined && reminder <= now)
    return { match: { ...match, deadlines: { midnight } }, fell: "reminder" };
  return undefined;
}
