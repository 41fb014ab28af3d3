import type { MatchStatus } from "./protocol.ts";

export const MAX_CHAT_LENGTH = 300;
export const CHAT_PAGE = 50;

export type Channel = "table" | "spectators";

export interface ChatLine {
  /** Counts from 1 in each match, over both channels. */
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

export interface TalkReplies {
  /** Oldest first. */
  chat: { readonly lines: readonly ChatLine[]; readonly hasOlder: boolean };
}

export interface TalkMessages {
  said: ChatLine;
  pinged: Ping;
}

/** What is wrong with a tidied message, as a sentence without its full stop. */
export function chatFault(text: string): string | undefined {
  if (text === "") return "A message needs some text";
  if ([...text].length > MAX_CHAT_LENGTH) return `A message can have at most ${MAX_CHAT_LENGTH} characters`;
  return undefined;
}

/** While the match is on, spectators talk among themselves, so that they cannot coach a player. */
export function channelOf(status: MatchStatus, seated: boolean): Channel {
  return status === "playing" && !seated ? "spectators" : "table";
}

export function channelsReadBy(status: MatchStatus, seated: boolean): readonly Channel[] {
  return status === "playing" && seated ? ["table"] : ["table", "spectators"];
}
