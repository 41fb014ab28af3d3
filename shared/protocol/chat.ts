import type { MatchStatus, MatchView } from "./match.ts";

export const MAX_CHAT_LENGTH = 300;
export const CHAT_PAGE = 50;

/** `players` holds what was said to the table while it was closed to spectators. Clients get it as `table`. */
export type Channel = "table" | "players" | "spectators";

export interface ChatLine {
  /** Counts from 1 in each match, over all channels. */
  readonly line: number;
  readonly channel: Channel;
  readonly player: string;
  readonly name: string;
  readonly text: string;
  /** In milliseconds since 1970. */
  readonly at: number;
}

export interface Ping {
  readonly player: string;
  readonly name: string;
  readonly x: number;
  readonly y: number;
}

export interface ChatReplies {
  /** Oldest first. */
  chat: { readonly lines: readonly ChatLine[]; readonly hasOlder: boolean };
}

export interface ChatMessages {
  said: ChatLine;
  pinged: Ping;
  /** The name on this player's earlier lines has changed, or has gained or lost its mark. */
  renamed: Pick<ChatLine, "player" | "name">;
}

/** What is wrong with a tidied message, as a sentence without its full stop. */
export function chatError(text: string): string | undefined {
  if (text === "") return "A message needs some text";
  if ([...text].length > MAX_CHAT_LENGTH) return `A message can have at most ${MAX_CHAT_LENGTH} characters`;
  return undefined;
}

/** What decides where someone writes and reads. */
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
