import type { MatchView } from "../../../shared/protocol/match.ts";
import type { Queue, QueueCount } from "../../../shared/protocol/queue.ts";
import { formatList, pluralize } from "../../../shared/util/text.ts";
import { formatSeconds, SECOND_MS } from "../../ui/display/time-left.tsx";

/** "1:05". */
export function showWait(milliseconds: number): string {
  return formatSeconds(Math.floor(milliseconds / SECOND_MS));
}

export function describeQueue({ minPlayers, maxPlayers, rated }: Queue): string {
  const players =
    minPlayers === maxPlayers ? `${maxPlayers} players` : `${minPlayers} to ${maxPlayers} players`;
  return rated ? `${players}, rated` : players;
}

/** Why a match was aborted, for the player in `mySeat` or a spectator. */
export function describeAbort({ seats, version }: MatchView, mySeat: number | undefined): string {
  const neverStarted = version === 1;
  const mine = seats[mySeat ?? -1];
  if (mine?.causedAbort) {
    if (neverStarted) return "You did not come to the table in time.";
    return mine.timeouts > 0 ? "Your time ran out before you had played." : "You left before playing.";
  }
  const leavers = seats.filter(({ causedAbort }) => causedAbort);
  const names = formatList(leavers.map(({ name }) => name));
  if (leavers.length === 0) return "Not every player could reach the table.";
  if (neverStarted) return `${names} did not come to the table.`;
  return leavers.some(({ timeouts }) => timeouts > 0)
    ? `${names} ran out of time before playing.`
    : `${names} left before playing.`;
}

/** Undefined for a queue with nobody in it. */
export function describeCount({ waiting, longestWaitMs, freeSeats }: QueueCount): string | undefined {
  if (waiting > 0) return `${waiting} waiting, ${waiting > 1 ? "up to" : "for"} ${showWait(longestWaitMs)}`;
  return freeSeats > 0 ? `${pluralize(freeSeats, "seat")} free now` : undefined;
}
