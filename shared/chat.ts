import type { MatchStatus } from "./protocol.ts";
import type { Channel } from "./talk.ts";

export const MAX_CHAT_LENGTH = 300;
export const CHAT_PAGE = 50;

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
