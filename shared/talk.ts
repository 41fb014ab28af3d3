import { z } from "zod";
import { chatFault } from "./chat.ts";
import { tidyName } from "./names.ts";

/** Far beyond the edge of any board. */
const coordinate = z.number().min(-1_000).max(1_000);

/** The part of the room's protocol that is talk. */
export const talkRequests = {
  /** The room chooses the channel. */
  say: z.object({
    text: z
      .string()
      .transform(tidyName)
      .check((context) => {
        const message = chatFault(context.value);
        if (message) context.issues.push({ code: "custom", message, input: context.value });
      }),
  }),
  /** The last page of the lines that the asker may read, or of those numbered below `before`. */
  chat: z.object({ before: z.int32().positive().optional() }),
  /** A player points at a place, in the board's own units. */
  ping: z.object({ x: coordinate, y: coordinate }),
};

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
