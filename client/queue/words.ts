import type { Queue, QueueCount } from "../../shared/queue.ts";
import { count } from "../../shared/words.ts";

/** "1:05". */
export function showWait(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function describeQueue({ fewest, most, rated }: Queue): string {
  const players = fewest === most ? `${most} players` : `${fewest} to ${most} players`;
  return rated ? `${players}, rated` : players;
}

export function describeCount({ waiting, longestWaitMs, freeSeats }: QueueCount): string {
  if (waiting > 0) return `${waiting} waiting, ${waiting > 1 ? "up to" : "for"} ${showWait(longestWaitMs)}`;
  return freeSeats > 0 ? `${count(freeSeats, "seat")} free now` : "Nobody waiting";
}
