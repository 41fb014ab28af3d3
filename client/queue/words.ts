import type { Queue, QueueCount } from "../../shared/queue.ts";
import { count } from "../../shared/words.ts";
import { minutesAndSeconds, SECOND_MS } from "../ui/time-left.ts";

/** "1:05". */
export function showWait(milliseconds: number): string {
  return minutesAndSeconds(Math.floor(milliseconds / SECOND_MS));
}

export function describeQueue({ fewest, most, rated }: Queue): string {
  const players = fewest === most ? `${most} players` : `${fewest} to ${most} players`;
  return rated ? `${players}, rated` : players;
}

export function describeCount({ waiting, longestWaitMs, freeSeats }: QueueCount): string {
  if (waiting > 0) return `${waiting} waiting, ${waiting > 1 ? "up to" : "for"} ${showWait(longestWaitMs)}`;
  return freeSeats > 0 ? `${count(freeSeats, "seat")} free now` : "Nobody waiting";
}
