import { type Refusal, refuse } from "../engine/refusal.ts";

const REASONS = {
  unused: "The table was left unused for too long",
  "player-deleted": "A player at the table deleted their profile",
  "player-removed": "Whoever runs the server removed a player at the table",
  removed: "Whoever runs the server removed the table",
  old: "The match ended longer ago than this server keeps matches",
  declined: "The rematch was declined",
  withdrawn: "The offer of a rematch was withdrawn",
  lapsed: "The offer of a rematch lapsed without an answer",
  abandoned: "The offer of a rematch lapsed, as the player who made it had left",
  left: "The rematch is off, as a player left before its start",
  queued: "The rematch is off, as a player went to a match from the queue",
};

/** Why a table was deleted. */
export type CloseReason = keyof typeof REASONS;

export interface ClosedRefusal extends Refusal {
  readonly closed: CloseReason;
}

export function closedRefusal(closed: CloseReason): ClosedRefusal {
  return { ...refuse("unknown-table", REASONS[closed]), closed };
}
