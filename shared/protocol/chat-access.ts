import type { Channel } from "./chat.ts";
import type { MatchStatus, MatchView } from "./match.ts";

/** What decides which channels someone writes to and reads. */
export interface ChatAccess {
  readonly status: MatchStatus;
  /** Whether the match has started and is closed to spectators. */
  readonly closed: boolean;
  readonly seated: boolean;
  readonly hosts: boolean;
}

interface ChatMatch extends Pick<MatchView, "status" | "host" | "settings"> {
  readonly seats: readonly { readonly player: string }[];
}

export function chatAccessOf(
  { status, host, settings, seats }: ChatMatch,
  player: string | undefined,
): ChatAccess {
  return {
    status,
    closed: status !== "seating" && !settings.spectators,
    seated: seats.some((seat) => seat.player === player),
    hosts: player === host,
  };
}

/**
 * Where someone's messages go. Undefined for an outsider at a closed match. Spectators of a match under way
 * get their own channel so as not to distract the players, who can still read it by joining without a token.
 */
export function channelOf({ status, closed, seated, hosts }: ChatAccess): Channel | undefined {
  if (closed && !seated && !hosts) return undefined;
  if (status === "playing" && !seated) return "spectators";
  return closed ? "players" : "table";
}

export function channelsReadBy({ status, closed, seated, hosts }: ChatAccess): readonly Channel[] {
  if (!seated && !hosts) return closed ? [] : ["table", "spectators"];
  return status === "playing" && seated ? ["table", "players"] : ["table", "players", "spectators"];
}
