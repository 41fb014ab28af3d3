export const MAX_CHAT_LENGTH = 300;
export const CHAT_PAGE = 50;

/** `players` holds what was said while the match was closed to spectators. Clients get it as `table`. */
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

/** What is wrong with a normalized message, as a sentence without its full stop. */
export function chatError(text: string): string | undefined {
  if (text === "") return "A message needs some text";
  if ([...text].length > MAX_CHAT_LENGTH) return `A message can have at most ${MAX_CHAT_LENGTH} characters`;
  return undefined;
}
